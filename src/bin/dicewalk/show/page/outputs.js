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

/** @param {string} heading @param {string[]} lines @param {number} first The line to mark. @returns {HTMLElement[]} */
function outputRow(heading, lines, first) {
  const shown = lines.flatMap((line, i) => [make(i === first ? "mark" : "samp", {}, line), "↵ "]);
  return [make("dt", {}, heading), make("dd", {}, ...(lines.length ? shown : [word("nothing")]))];
}

/** @param {{expected: string, actual: string, may_be_cut: boolean}} run @returns {HTMLElement} */
export function drawOutputs(run) {
  const [expected, actual] = [linesOf(run.expected), linesOf(run.actual)];
  const longer = expected.length > actual.length ? expected : actual;
  const first = run.may_be_cut ? -1 : longer.findIndex((_, i) => expected[i] !== actual[i]);
  return make(
    "dl",
    { id: "outputs" },
    ...outputRow(word("expected"), expected, first),
    ...outputRow(word("actual"), actual, first),
  );
}
