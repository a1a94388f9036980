// The two outputs of a report, line by line, so that a difference of layout shows too.

import { word } from "./data.js";
import { make } from "./dom.js";

/** As a judge sees them. @param {string} output @returns {string[]} */
const linesOf = (output) =>
  output.trim()
    ? output
        .trimEnd()
        .split("\n")
        .map((line) => line.trimEnd())
    : [];

/** @param {string} heading @param {string[]} lines @param {string[]} others @returns {HTMLElement[]} */
function outputRow(heading, lines, others) {
  const first = lines.findIndex((line, i) => line !== others[i]);
  const shown = lines.flatMap((line, i) => [make(i === first ? "mark" : "samp", {}, line), "↵ "]);
  return [make("dt", {}, heading), make("dd", {}, ...(lines.length ? shown : [word("nothing")]))];
}

/** @param {{expected: string, actual: string}} run @returns {HTMLElement} */
export function drawOutputs(run) {
  const [expected, actual] = [linesOf(run.expected), linesOf(run.actual)];
  return make(
    "dl",
    { id: "outputs" },
    ...outputRow(word("expected"), expected, actual),
    ...outputRow(word("actual"), actual, expected),
  );
}
