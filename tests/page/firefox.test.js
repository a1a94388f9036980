// What the page keeps in storage and in the history, where Firefox has rules of its own for files.
// Playwright drives only its own build of Firefox, so this uses Puppeteer.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { onPath, view } from "./support.js";

const executablePath = process.env.FIREFOX ?? onPath("firefox", "firefox-esr");
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
after(() => browser.close());

const SMALL = "1 2 0 0 2\n0 7\n1 2\n";
const LINK = "#map=2x2&start=0.1&cells=5.0.0.7&commands=42&step=1";
const LINKED = "2 2 0 1 2\n5 0\n0 7\n4 2\n";

async function open(url) {
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

const showsCase = (page, text) =>
  page.waitForFunction((wanted) => document.getElementById("text")?.value === wanted, {}, text);
const addressHas = (page, part) =>
  page.waitForFunction((part) => location.hash.includes(part), {}, part);

test("the step, Undo, typed text and the language outlive a reload", async () => {
  const page = await open(view(SMALL));
  await page.click("#roll-east");
  await addressHas(page, "commands=1&step=1");
  await page.click("#language");
  await page.type("#text", "x");
  const typed = await page.$eval("#text", (box) => box.value);
  await page.reload();
  await showsCase(page, typed);
  assert.equal(await page.$eval("#counter", (counter) => counter.textContent), "1 / 1");
  assert.equal(await page.$eval("html", (root) => root.lang), "ko");
  await page.click("#undo");
  await showsCase(page, SMALL);
});

test("Back from a link gives the page's own case", async () => {
  const page = await open(view(SMALL));
  await page.evaluate((link) => {
    location.hash = link;
  }, LINK);
  await showsCase(page, LINKED);
  await page.evaluate(() => history.back());
  await showsCase(page, SMALL);
  assert.equal(await page.evaluate(() => location.hash), "");
});

test("a page that is written again shows its new case", async () => {
  const url = view(SMALL);
  const page = await open(url);
  await page.click("#roll-east");
  await addressHas(page, "step=1");
  await page.type("#text", "x");
  copyFileSync(fileURLToPath(view(LINKED)), fileURLToPath(url));
  await page.reload();
  await showsCase(page, LINKED);
  assert.ok(await page.$eval("#undo", (button) => button.disabled));
});
