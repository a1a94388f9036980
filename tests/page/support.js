// Builds the tool, writes pages with it, and opens them in Chromium.

import { throws } from "node:assert";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const built = execFileSync("cargo", ["build", "--quiet", "--message-format=json"]).toString();
const executable = built
  .trim()
  .split("\n")
  .map(JSON.parse)
  .findLast((message) => message.executable).executable;
const scratch = mkdtempSync(join(tmpdir(), "dicewalk-pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let pages = 0;

const newPagePath = () => join(scratch, `${pages++}.html`);

export function dicewalk(args, input = "") {
  const env = { ...process.env, LC_ALL: "C", XDG_DATA_HOME: scratch };
  return execFileSync(executable, args, {
    input,
    env,
    stdio: "pipe",
    maxBuffer: 1 << 26,
  }).toString();
}

export function view(input, flags = []) {
  const path = newPagePath();
  dicewalk(["view", "-o", path, ...flags], input);
  return pathToFileURL(path).href;
}

export function scratchFile(name, text) {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}

export function report(...args) {
  const path = newPagePath();
  throws(() => dicewalk(["check", "--report", path, ...args]), { status: 1 });
  return pathToFileURL(path).href;
}

export function classIndex(...programs) {
  const folder = `${newPagePath()}.folder`;
  throws(() => dicewalk(["check", "--fix-time=0", "--reports", folder, ...programs]), {
    status: 1,
  });
  return pathToFileURL(join(folder, "index.html")).href;
}

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
}

/** Opens a page, and gathers its console errors and requests in `page.complaints`. */
export async function open(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, ...options });
  page.complaints = [];
  page.on("pageerror", (error) => page.complaints.push(error.message));
  page.on("console", (message) => page.complaints.push(message.text()));
  page.on(
    "request",
    (request) => request.isNavigationRequest() || page.complaints.push(request.url()),
  );
  await page.goto(url);
  return page;
}

/** Steps forward, and stops every animation `milliseconds` into the step. */
export function freezeInStep(page, milliseconds) {
  return page.evaluate((time) => {
    document.getElementById("forward").click();
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
  }, milliseconds);
}
