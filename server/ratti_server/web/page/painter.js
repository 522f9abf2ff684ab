// Paints rows of cells on the canvas.

import { drawShape } from "./shapes.js";

/** @import {Cell, Pen} from "./cells.js" */
/** @import {Grid} from "./fit.js" */

const FONTS = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
const GLYPH_WIDTH = 0.6; // of a monospaced font's size
const LINE_HEIGHT = 1.15;
const DIM = 0.6;
const MIGHT_BE_EMOJI = "♥↔";
const AS_TEXT = "\ufe0e";

export class Painter {
  #context;
  #width = 0;
  #height = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d");
    if (!context) throw new TypeError("This browser has no canvas");
    this.#context = context;
  }

  /** @param {Grid} grid */
  resize({ columns, rows, cellWidth, cellHeight }) {
    const { canvas } = this.#context;
    [this.#width, this.#height] = [cellWidth, cellHeight];
    [canvas.width, canvas.height] = [columns * cellWidth, rows * cellHeight];
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.#context.textAlign = "center";
    this.#context.textBaseline = "middle";
  }

  /**
   * Paints a whole row, since a letter may reach into its neighbour's cell.
   * @param {Cell[]} row
   * @param {number} index
   */
  paintRow(row, index) {
    const context = this.#context;
    const [width, height, y] = [this.#width, this.#height, index * this.#height];
    context.save();
    context.beginPath();
    context.rect(0, y, context.canvas.width, height);
    context.clip();
    for (const [column, { pen }] of row.entries()) {
      if (pen !== row[column - 1]?.pen) context.fillStyle = colours(pen).paper;
      context.fillRect(column * width, y, width, height);
    }
    for (const [column, cell] of row.entries()) {
      if (cell.text !== " " || cell.pen.underline) this.#paintCharacter(cell, column * width, y);
    }
    context.restore();
  }

  /**
   * @param {Cell} cell
   * @param {number} x
   * @param {number} y
   */
  #paintCharacter({ text, width: cells, pen }, x, y) {
    const context = this.#context;
    const [width, height] = [cells * this.#width, this.#height];
    const { ink, paper } = colours(pen);
    context.fillStyle = ink;
    if (drawShape(context, text, { x, y, width, height }, ink, paper)) return;
    const size = Math.min(this.#width / GLYPH_WIDTH, height / LINE_HEIGHT);
    context.font = `${pen.italic ? "italic" : ""} ${pen.bold ? "bold" : ""} ${size}px ${FONTS}`;
    context.globalAlpha = pen.dim ? DIM : 1;
    context.fillText(MIGHT_BE_EMOJI.includes(text) ? text + AS_TEXT : text, x + width / 2, y + height * 0.55, width);
    context.globalAlpha = 1;
    if (pen.underline) context.fillRect(x, y + Math.floor(height * 0.9), width, Math.ceil(height / 18));
  }
}

/** @param {Pen} pen */
function colours({ ink = [228, 221, 208], paper = [28, 28, 28], reverse }) {
  return { ink: `rgb(${reverse ? paper : ink})`, paper: `rgb(${reverse ? ink : paper})` };
}
