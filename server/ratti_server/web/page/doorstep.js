// The form before a visit. It asks for a name or a code, and for a press before a link does anything.

import { element, showOnly } from "./elements.js";

/**
 * @typedef {object} Doorstep
 * @property {string} heading
 * @property {string[]} lines
 * @property {boolean} asks_name
 * @property {boolean} asks_code
 * @property {string} button
 * @property {string | null} fault
 */
/** @typedef {{confirmed: true, name: string, code: string}} Answers */

/**
 * @param {Doorstep} doorstep
 * @param {(answers: Answers) => void} enter
 */
export function showDoorstep({ heading, lines, asks_name, asks_code, button, fault }, enter) {
  const [name, code] = [element("name", HTMLInputElement), element("code", HTMLInputElement)];
  const [codeRow, haveCode] = [element("code-row", HTMLElement), element("have-code", HTMLElement)];
  element("heading", HTMLElement).textContent = heading;
  element("lines", HTMLElement).textContent = lines.join("\n");
  element("fault", HTMLElement).textContent = fault;
  element("enter", HTMLElement).textContent = button;
  element("name-row", HTMLElement).hidden = !asks_name;
  codeRow.hidden = !(asks_code || code.value);
  haveCode.hidden = !(asks_name && codeRow.hidden);
  haveCode.onclick = () => {
    [codeRow.hidden, haveCode.hidden] = [false, true];
    code.focus();
  };
  element("doorstep", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    enter({ confirmed: true, name: name.value, code: code.value });
  };
  showOnly("doorstep");
  (asks_code ? code : asks_name ? name : element("enter", HTMLElement)).focus();
}
