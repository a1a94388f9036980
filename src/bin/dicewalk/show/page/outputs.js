// The two outputs of a report, line by line, so that a difference of layout shows too.

import { word } from "./data.js";
import { make } from "./dom.js";

/** Splits an output into lines as a judge does. @param {string} output @returns {string[]} */
const linesOf = (output) =>
  output.trim()
    ? output
        .trimEnd()
        .split("\n")
        .map((line) => line.trimEnd())
    : [];

/** How many lines are shown before the first difference, so that the difference is in sight. */
const LINES_BEFORE = 8;

/** @param {string} heading @param {string[]} lines @param {number} first The line to mark.
 * @param {string} ifEmpty @returns {HTMLElement[]} */
function outputRow(heading, lines, first, ifEmpty) {
  const skipped = first > 3 * LINES_BEFORE ? first - LINES_BEFORE : 0;
  const shown = lines
    .slice(skipped)
    .flatMap((line, i) => [make(skipped + i === first ? "mark" : "samp", {}, line), "↵ "]);
  if (skipped) shown.unshift(`${word("fromLine", { line: skipped + 1 })} `);
  return [make("dt", {}, heading), make("dd", {}, ...(lines.length ? shown : [ifEmpty]))];
}

/** @param {{expected: string, actual: string, may_be_cut: boolean}} run @returns {HTMLElement} */
export function drawOutputs(run) {
  const [expected, actual] = [linesOf(run.expected), linesOf(run.actual)];
  const longer = expected.length > actual.length ? expected : actual;
  const first = run.may_be_cut ? -1 : longer.findIndex((_, i) => expected[i] !== actual[i]);
  return make(
    "dl",
    { id: "outputs" },
    ...outputRow(word("expected"), expected, first, word("nothing")),
    ...outputRow(word("actual"), actual, first, word(run.may_be_cut ? "notSeen" : "nothing")),
  );
}
