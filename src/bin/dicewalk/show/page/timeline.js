// Draws the replay's progress: the sentence, the scrubber, the command strip and the output.

import { BOTTOM, directionOf, TOP, word } from "./data.js";
import { byId, classes, field, fill, make } from "./dom.js";

/** @typedef {import("./rules.js").Frame} Frame */
/** @typedef {{step: number, legend: string}} Mark The legend's first character is the sign. */

/** @type {Record<string, string>} */
export const ARROWS = { east: "→", west: "←", north: "↑", south: "↓" };
/** A command's button and the gap after it, in pixels at the usual scale. */
const CHIP = 42;
/** Laying out more numbers than an official case prints would slow a jump. */
const MOST_OUTPUTS = 1000;

/** @param {Frame} frame @returns {string} */
function sentence({ command, moved, row, col, found, faces }) {
  if (command === 0) return word("startsAt", { row, col });
  const slots = {
    way: word(directionOf(command).id),
    row,
    col,
    value: faces[BOTTOM],
    top: faces[TOP],
  };
  if (!moved) return word("ignored", slots);
  return word(found === 0 ? "rolledAndPut" : "rolledAndTook", slots);
}

/** @param {Frame[]} frames @param {number} step @param {number} width @param {Mark[]} marks @returns {void} */
function drawStrip(frames, step, width, marks) {
  const strip = byId("strip");
  const room = Math.max(1, Math.floor((width + 4) / CHIP));
  const first = Math.max(1, Math.min(frames.length - room, step - Math.floor(room / 2)));
  const chips = frames.slice(first, first + room).map(({ command, moved }, i) => {
    const [number, { id }] = [first + i, directionOf(command)];
    const label = word(moved ? "chip" : "ignoredChip", { number, way: word(id) });
    const kind = classes({ done: number <= step, ignored: !moved });
    const chip = make(
      "button",
      { type: "button", class: kind, "data-step": number, "aria-label": label, title: label },
      `${command}${ARROWS[id]}`,
    );
    const signs = marks.filter((mark) => mark.step === number).map(({ legend }) => legend[0]);
    if (signs.length) chip.setAttribute("data-mark", signs.join(""));
    if (number === step) chip.setAttribute("aria-current", "step");
    return chip;
  });
  const hadFocus = strip.contains(document.activeElement);
  fill(strip, chips);
  if (hadFocus)
    strip.querySelectorAll("button")[Math.max(0, step - first)]?.focus({ preventScroll: true });
}

/** @param {Frame[]} frames @param {number} step @param {number} stripWidth @param {Mark[]} marks @returns {void} */
export function drawTimeline(frames, step, stripWidth, marks) {
  drawStrip(frames, step, stripWidth, marks);
  byId("marks").textContent = marks.map(({ legend }) => legend).join(" · ");
  const total = frames.length - 1;
  const heading = step === 0 ? "" : `${word("stepNumber", { number: step })} `;
  byId("sentence").replaceChildren(make("b", {}, heading), sentence(frames[step]));
  byId("counter").textContent = `${step} / ${total}`;
  Object.assign(field("scrubber"), { max: total, value: step });

  const earlier = frames
    .slice(0, step)
    .flatMap(({ output }) => (output === null ? [] : `${output} `));
  const text = (earlier.length > MOST_OUTPUTS ? "… " : "") + earlier.slice(-MOST_OUTPUTS).join("");
  byId("output").replaceChildren(make("div", {}, text, make("b", {}, frames[step].output ?? "")));
}
