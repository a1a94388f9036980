// Stores what outlives a reload: the reader's settings, and what they did in this tab.

import { PAGE_ID } from "./data.js";

/** @typedef {"lang" | "theme" | "undo" | "redo" | "draft" | "draft of"} Key */

/** @param {Key} key @returns {[Storage, string]} */
const storageFor = (key) =>
  key === "lang" || key === "theme"
    ? [localStorage, `dicewalk ${key}`]
    : [sessionStorage, `dicewalk ${key} ${location.pathname} ${PAGE_ID}`];

/** A browser may refuse storage to a local file, and then nothing is remembered.
 * @param {Key} key @returns {string | null} */
export function recall(key) {
  try {
    const [storage, name] = storageFor(key);
    return storage.getItem(name);
  } catch {
    return null;
  }
}

/** @param {Key} key @param {string | null} text Null forgets it. @returns {void} */
export function remember(key, text) {
  try {
    const [storage, name] = storageFor(key);
    if (text === null) storage.removeItem(name);
    else storage.setItem(name, text);
  } catch {}
}
