// The page's size, and how long a jump takes in script, style and layout.

import { statSync } from "node:fs";
import { dicewalk, launch, open, view } from "../tests/page/support.js";

// CI sets this variable, to run each benchmark once at a size that measures nothing.
const count = process.env.DICEWALK_TINY ? 2 : 200;
const browser = await launch();
for (const flags of ["--shape largest", "--rows 200 --cols 200 --commands 10000"]) {
  const url = view(dicewalk(["gen", ...flags.split(" ")]));
  const page = await open(browser, url);
  const times = await page.evaluate(async (count) => {
    const scrubber = document.getElementById("scrubber");
    const times = [];
    for (let jump = 1; jump <= count; jump++) {
      // Lets the last jump be painted: without a GPU, that competes for the same cores.
      await new Promise((resume) => setTimeout(resume, 100));
      const started = performance.now();
      scrubber.value = (jump * 7919) % scrubber.max;
      scrubber.dispatchEvent(new Event("input"));
      document.body.getBoundingClientRect();
      times.push(performance.now() - started);
    }
    return times.sort((a, b) => a - b);
  }, count);
  const [median, high, worst] = [0.5, 0.95, 0.999].map((share) =>
    times[Math.floor(share * count)].toFixed(1),
  );
  const size = (statSync(new URL(url)).size / 1000).toFixed(0);
  console.log(
    `${flags}: ${size} KB; jump median ${median} ms, 95th percentile ${high}, worst ${worst}`,
  );
}
await browser.close();
