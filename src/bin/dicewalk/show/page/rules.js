// The step rule, driven by the library's tables.

import { BOTTOM, DATA, directionOf, TOP } from "./data.js";

/**
 * @typedef {object} Frame The state after a command; frame 0 is the start.
 * @property {number} command 0 in frame 0.
 * @property {boolean} moved
 * @property {number} row
 * @property {number} col
 * @property {number[]} faces Values, in the order of `DATA.faces`.
 * @property {number[]} labels Labels, in the same order.
 * @property {number} found What the cell held when the die landed.
 * @property {number} cell What it holds now.
 * @property {number | null} output
 */

/** @param {number[]} six @param {number} command @returns {number[]} */
export const rolled = (six, command) => directionOf(command).sources.map((from) => six[from]);

/** @param {import("./data.js").Puzzle} puzzle @returns {Frame[]} */
export function replay({ rows, cols, cells: startCells, commands, ...start }) {
  const cells = [...startCells];
  const cell = cells[start.row * cols + start.col];
  const [faces, labels] = [DATA.faces.map(() => 0), DATA.startLabels];
  /** @type {Frame[]} */
  const frames = [
    { ...start, command: 0, moved: false, faces, labels, found: cell, cell, output: null },
  ];
  for (const command of commands) {
    const last = frames[frames.length - 1];
    const [down, right] = directionOf(command).offset;
    const [row, col] = [last.row + down, last.col + right];
    if (row < 0 || row >= rows || col < 0 || col >= cols) {
      frames.push({ ...last, command, moved: false, output: null });
      continue;
    }
    const [faces, labels] = [rolled(last.faces, command), rolled(last.labels, command)];
    const found = cells[row * cols + col];
    const cell = found === 0 ? faces[BOTTOM] : 0;
    if (found !== 0) faces[BOTTOM] = found;
    cells[row * cols + col] = cell;
    frames.push({ command, moved: true, row, col, faces, labels, found, cell, output: faces[TOP] });
  }
  return frames;
}

/**
 * The map after `step` commands.
 * @param {import("./data.js").Puzzle} puzzle @param {Frame[]} frames @param {number} step
 * @returns {number[]}
 */
export function cellsAt(puzzle, frames, step) {
  const cells = [...puzzle.cells];
  for (const { row, col, cell } of frames.slice(0, step + 1)) cells[row * puzzle.cols + col] = cell;
  return cells;
}
