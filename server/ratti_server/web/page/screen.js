// The app's screen: a canvas that fills the window, with the keyboard, the pointer and the controls.

import { Cells } from "./cells.js";
import { Controls } from "./controls.js";
import { element, showOnly } from "./elements.js";
import { fit } from "./fit.js";
import { listenToKeys } from "./keyboard.js";
import { Painter } from "./painter.js";
import { listenToPointer } from "./pointer.js";

/** @import {Connection} from "./connection.js" */
/** @import {Grid} from "./fit.js" */

const LOW_AND_WIDE = "(orientation: landscape) and (max-height: 500px)";
const KEYBOARD_MILLISECONDS = 500; // for a phone's keyboard to slide away

export class AppScreen {
  cells = new Cells();
  touch = matchMedia("(pointer: coarse)").matches;
  controls;
  /** @type {Grid} */
  grid = { columns: 0, rows: 0, cellWidth: 0, cellHeight: 0 };
  #main = element("screen", HTMLElement);
  #keys = element("keys", HTMLTextAreaElement);
  #canvas = element("canvas", HTMLCanvasElement);
  #painter = new Painter(this.#canvas);
  #isPaintDue = false;
  #measuredWidth = 0;

  /** @param {Connection} connection */
  constructor(connection) {
    const send = (/** @type {string} */ bytes) => connection.sendBytes(bytes);
    this.controls = new Controls((touched) => connection.send({ type: "touch", ...touched }));
    element("bar", HTMLElement).hidden = !this.touch;
    this.#keys.hidden = this.touch; // it would open the phone's keyboard
    listenToKeys(this.#keys, send);
    listenToPointer(this.#canvas, () => this.grid, send);
    this.#canvas.addEventListener("click", () => this.#keys.focus());

    const resized = () => {
      const focused = document.activeElement;
      const isUnderKeyboard = this.touch && focused instanceof HTMLInputElement && innerWidth === this.#measuredWidth;
      if (isUnderKeyboard) focused.scrollIntoView({ block: "center" });
      else if (this.measure()) connection.send({ type: "size", ...this.size });
    };
    addEventListener("resize", resized);
    addEventListener("focusout", () => setTimeout(resized, KEYBOARD_MILLISECONDS));
  }

  get size() {
    return { columns: this.grid.columns, rows: this.grid.rows };
  }

  show() {
    showOnly("screen");
    this.#keys.focus();
  }

  /** Fits the cells to the window, and says whether that changed them. */
  measure() {
    const [room, wasHidden] = [element("room", HTMLElement), this.#main.hidden];
    this.#measuredWidth = innerWidth;
    this.#main.hidden = false;
    this.#main.classList.toggle("sideways", matchMedia(LOW_AND_WIDE).matches);
    this.#main.classList.add("measuring");
    const grid = fit(room.clientWidth, room.clientHeight, this.touch);
    this.#main.classList.remove("measuring");
    this.#main.hidden = wasHidden;
    if (JSON.stringify(grid) === JSON.stringify(this.grid)) return false;
    this.grid = grid;
    this.cells.resize(grid.columns, grid.rows);
    this.#painter.resize(grid);
    this.#main.style.setProperty("--cell-width", `${grid.cellWidth / devicePixelRatio}px`);
    this.#main.style.setProperty("--cell-height", `${grid.cellHeight / devicePixelRatio}px`);
    this.paintSoon();
    return true;
  }

  paintSoon() {
    if (!this.#isPaintDue) requestAnimationFrame(() => this.#paint());
    this.#isPaintDue = true;
  }

  #paint() {
    const { rows, changedRows } = this.cells;
    for (const index of changedRows) this.#painter.paintRow(rows[index] ?? [], index);
    changedRows.clear();
    this.#isPaintDue = false;
    // The buttons follow the player's theme, which shows in the corner's paper.
    const [red] = rows.at(-1)?.at(-1)?.pen.paper ?? [];
    if (red !== undefined) document.documentElement.classList.toggle("light", red > 127);
  }
}
