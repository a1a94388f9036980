// Regenerates the picture that the READMEs open with.

import { freezeInStep, launch, open, view } from "./support.js";

const browser = await launch();
for (const [lang, path] of [
  ["en", "docs/page.png"],
  ["ko", "docs/page.ko.png"],
]) {
  const page = await open(browser, view("", ["--lang", lang]), {
    viewport: { width: 1180, height: 1000 },
  });
  await page.fill("#scrubber", "8");
  await page.locator("#scrubber").blur();
  await freezeInStep(page, 330);
  const { y, height } = await page.locator("#player").boundingBox();
  await page.screenshot({ path, clip: { x: 0, y: 0, width: 1180, height: y + height + 10 } });
}
await browser.close();
