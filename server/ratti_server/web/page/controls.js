// The real buttons and fields of a touch screen. An element lives as long as its serial number does,
// so that a new message takes away neither a finger's press nor what is being typed.

import { element } from "./elements.js";

/** @typedef {[number, number, number, number]} Area */
/** @typedef {{serial: number, label: string, style: string}} Button */
/**
 * @typedef {object} Field
 * @property {number} serial
 * @property {Area} area
 * @property {string} label
 * @property {string} text
 * @property {number} longest
 * @property {[string, string][] | null} choices
 * @property {boolean} focused
 */
/** @typedef {{area: Area, buttons: Button[]}} List */
/** @typedef {{bar: Button[][], lists: List[], fields: Field[], back: number | null}} Offer */
/** @typedef {{serial: number, text?: string, submits?: boolean}} Touched */

export class Controls {
  #bar = element("bar", HTMLElement);
  #overlays = element("overlays", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #touch;
  /** @type {CloseWatcher | undefined} */
  #backGesture;

  /** @param {(touched: Touched) => void} touch */
  constructor(touch) {
    this.#touch = touch;
  }

  /** Forgets every element, since a new connection counts its serial numbers from the start. */
  clear() {
    this.show({ bar: [], lists: [], fields: [], back: null });
  }

  /** @param {Offer} offer */
  show({ bar, lists, fields, back }) {
    this.#goBackBy(back);
    const known = new Set(this.#elements.values());
    const rows = bar.map((buttons, index) => this.#group("row", index, buttons));
    const boxes = lists.map(({ area, buttons }, index) => cover(area, this.#group("list", index, buttons)));
    const inputs = fields.map((field) => cover(field.area, this.#field(field)));
    setChildren(this.#bar, rows);
    setChildren(this.#overlays, [...boxes, ...inputs]);
    for (const [key, each] of this.#elements) {
      if (!each.isConnected) this.#elements.delete(key);
    }
    const focused = inputs.find((input, index) => fields[index]?.focused && !known.has(input));
    if (focused instanceof HTMLInputElement) focused.select();
  }

  /**
   * Makes the phone's own Back press a button, where the browser allows. With none, Back leaves the page as usual.
   * @param {number | null} serial
   */
  #goBackBy(serial) {
    this.#backGesture?.destroy();
    if (serial === null || !window.CloseWatcher) return;
    this.#backGesture = new CloseWatcher();
    this.#backGesture.onclose = () => this.#touch({ serial });
  }

  /**
   * @template {HTMLElement} T
   * @param {string} key
   * @param {() => T} make
   */
  #kept(key, make) {
    if (!this.#elements.has(key)) this.#elements.set(key, make());
    return /** @type {T} */ (this.#elements.get(key));
  }

  /**
   * @param {"row" | "list"} kind
   * @param {number} index
   * @param {Button[]} buttons
   */
  #group(kind, index, buttons) {
    const group = this.#kept(`${kind} ${index}`, () => document.createElement("div"));
    const children = buttons.map((button) => this.#button(button));
    if (!children.some((child) => child.parentNode === group)) requestAnimationFrame(() => showChosen(group));
    group.className = kind;
    setChildren(group, children);
    return group;
  }

  /** @param {Button} button */
  #button({ serial, label, style }) {
    const button = this.#kept(`button ${serial}`, () => document.createElement("button"));
    if (button.textContent !== label) button.textContent = label;
    button.className = style;
    button.onclick = () => this.#touch({ serial });
    return button;
  }

  /** @param {Field} field */
  #field(field) {
    const input = field.choices?.length ? this.#dropDown(field, field.choices) : this.#textField(field);
    input.setAttribute("aria-label", field.label);
    if (input !== document.activeElement || input instanceof HTMLSelectElement) input.value = field.text;
    input.oninput = () => this.#touch({ serial: field.serial, text: input.value, submits: false });
    return input;
  }

  /**
   * @param {Field} field
   * @param {[string, string][]} choices
   */
  #dropDown({ serial }, choices) {
    const select = this.#kept(`select ${serial}`, () => document.createElement("select"));
    if (select.dataset.choices !== JSON.stringify(choices)) {
      select.dataset.choices = JSON.stringify(choices);
      select.replaceChildren(...choices.map(([text, label]) => new Option(label, text)));
    }
    return select;
  }

  /** @param {Field} field */
  #textField({ serial, longest }) {
    const input = this.#kept(`input ${serial}`, () => document.createElement("input"));
    if (longest) input.maxLength = longest;
    input.onkeydown = ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) this.#touch({ serial, text: input.value, submits: true });
    };
    return input;
  }
}

/**
 * Scrolls a list with new buttons to its chosen one, so that a menu that opens again after a tap keeps its place.
 * @param {HTMLElement} group
 */
function showChosen(group) {
  group.scrollTo(0, 0);
  group.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
}

/**
 * Lays an element over some cells of the screen.
 * @param {Area} area
 * @param {HTMLElement} overlay
 */
function cover([x, y, width, height], overlay) {
  overlay.style.left = `calc(${x} * var(--cell-width))`;
  overlay.style.top = `calc(${y} * var(--cell-height))`;
  overlay.style.width = `calc(${width} * var(--cell-width))`;
  overlay.style.height = `calc(${height} * var(--cell-height))`;
  return overlay;
}

/**
 * Is like `replaceChildren`, but leaves alone those that stay, which would lose their focus and scrolling.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function setChildren(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.some((each) => each === child)) child.remove();
  }
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  }
}
