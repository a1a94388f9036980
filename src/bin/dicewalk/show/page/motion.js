// Animates a step. The page is always drawn in its final state first, so an animation can be
// cancelled at any time.

import { BOTTOM, directionOf } from "./data.js";
import { byId, make } from "./dom.js";
import { rolled } from "./rules.js";

/** @typedef {import("./rules.js").Frame} Frame */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {void} */
export function stopMotion() {
  for (const animation of document.getAnimations()) animation.cancel();
  for (const token of document.querySelectorAll(".token")) token.remove();
}

/**
 * Tips the die into its cell, over the bottom edge that faces the cell it came from. The die is
 * a fifth narrower than a cell, and slides that much on the way.
 * @param {number} down @param {number} right @param {number} duration @returns {void}
 */
function tip(down, right, duration) {
  const transformOrigin = `${50 - 50 * right}% ${50 - 50 * down}% 0`;
  const axis = `${-down}, ${right}, 0`;
  const from = `translate(${-25 * right}%, ${-25 * down}%) rotate3d(${axis}, -90deg)`;
  const to = `translate(0, 0) rotate3d(${axis}, 0deg)`;
  byId("die").animate(
    { transform: [from, to], transformOrigin: [transformOrigin, transformOrigin] },
    { duration, easing: "ease-in-out" },
  );
}

/** Tips the die against the wall and back. @param {number} down @param {number} right @param {number} duration @returns {void} */
function bump(down, right, duration) {
  const transformOrigin = `${50 + 50 * right}% ${50 + 50 * down}% 0`;
  const lean = [0, 16, 0].map((angle) => ({
    transformOrigin,
    transform: `rotate3d(${-down}, ${right}, 0, ${angle}deg)`,
  }));
  byId("die").animate(lean, { duration, easing: "ease-in-out" });
}

/** @param {Element} element @returns {string} */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return `translate(${scrollX + left + width / 2}px, ${scrollY + top + height / 2}px)`;
}

/** Flies the copied value between the cell on the map and the net's bottom face.
 * @param {Frame} before @param {Frame} frame @param {number} duration @returns {void} */
function fly(before, frame, duration) {
  const cells = document.querySelectorAll("#grid .cell.here .value, #net .under .value");
  const bottoms = document.querySelectorAll(
    '#net [data-face="bottom"] .value, #die [data-face="bottom"] .value',
  );
  const places = [...cells, ...bottoms];
  for (const cell of cells) cell.setAttribute("data-was", String(frame.found));
  const bottomWas = rolled(before.faces, frame.command)[BOTTOM];
  for (const bottom of bottoms) bottom.setAttribute("data-was", String(bottomWas));

  const path = [centreOf(cells[0]), centreOf(bottoms[bottoms.length - 1])];
  if (frame.found === 0) path.reverse();
  const token = make("div", { class: "token", "aria-hidden": "true" }, frame.faces[BOTTOM]);
  document.body.append(token);
  const flight = token.animate(
    { transform: path, opacity: [1, 1] },
    { delay: duration, duration, easing: "ease-in-out" },
  );
  flight.onfinish = () => {
    token.remove();
    for (const place of places) place.removeAttribute("data-was");
  };
}

/**
 * Shows how the page got from step `from` to its neighbour `to`.
 * @param {Frame[]} frames @param {number} from @param {number} to @param {number} duration Of each half.
 * @returns {void}
 */
export function animateStep(frames, from, to, duration) {
  if (reducedMotion.matches || Math.abs(to - from) !== 1) return;
  const frame = frames[Math.max(from, to)];
  const [down, right] = directionOf(frame.command).offset;
  if (to < from) {
    if (frame.moved) tip(-down, -right, duration);
  } else if (frame.moved) {
    tip(down, right, duration);
    fly(frames[from], frame, duration);
  } else {
    bump(down, right, duration);
  }
}
