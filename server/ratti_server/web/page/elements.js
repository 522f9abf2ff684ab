/**
 * Returns the element of index.html that has this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`#${id} is not in the page`);
  return found;
}

/**
 * Shows these parts of the page, and hides the others.
 * @param {...("screen" | "transcript" | "doorstep" | "ending")} ids
 */
export function showOnly(...ids) {
  for (const id of /** @type {const} */ (["screen", "transcript", "doorstep", "ending"])) {
    element(id, HTMLElement).hidden = !ids.includes(id);
  }
}
