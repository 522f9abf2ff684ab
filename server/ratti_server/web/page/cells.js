// What is on the screen, cell by cell.

/**
 * @typedef {object} Pen
 * @property {number[]} [ink] red, green and blue; without it, the page's own colour
 * @property {number[]} [paper]
 * @property {boolean} [bold]
 * @property {boolean} [dim]
 * @property {boolean} [italic]
 * @property {boolean} [underline]
 * @property {boolean} [reverse]
 */

/** @typedef {{text: string, width: number, pen: Pen}} Cell */

/** @type {Record<number, Pen>} */
const ATTRIBUTES = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { reverse: true },
};
const SET_INK = 38;
const SET_PAPER = 48;
/** @type {Cell} */
const BLANK = { text: " ", width: 1, pen: {} };

export class Cells {
  /** @type {Cell[][]} */
  rows = [];
  /** @type {Set<number>} */
  changedRows = new Set();
  /** @type {Pen} */
  #pen = {};
  #x = 0;
  #y = 0;

  /**
   * Keeps what fits, which shows until the server has drawn the new size.
   * @param {number} columns
   * @param {number} rows
   */
  resize(columns, rows) {
    this.rows = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => this.rows[y]?.[x] ?? BLANK),
    );
    this.changedRows = new Set(this.rows.keys());
  }

  /** @param {string} text */
  write(text) {
    for (const character of text) {
      if (character >= " ") this.#put(this.#x++, character, 1);
    }
  }

  /**
   * Shares some cells out among the characters of a text.
   * @param {string} text
   * @param {number} column
   * @param {number} width
   */
  writeAnchored(text, column, width) {
    const characters = [...new Intl.Segmenter().segment(text)];
    const each = width / characters.length;
    for (const [index, { segment }] of characters.entries()) {
      const start = Math.round(index * each);
      this.#put(column + start, segment, Math.round((index + 1) * each) - start || 1);
    }
    this.#x = column + width;
  }

  /**
   * Moves the cursor, clears the screen or changes the pen. The other sequences set modes, which are fixed here.
   * @param {string} letter
   * @param {number[]} numbers
   */
  control(letter, numbers) {
    if (letter === "H") {
      this.#y = (numbers[0] || 1) - 1;
      this.#x = (numbers[1] || 1) - 1;
    } else if (letter === "J") {
      for (const row of this.rows) row.fill(BLANK);
      this.changedRows = new Set(this.rows.keys());
    } else if (letter === "m") {
      this.#changePen(numbers);
    }
  }

  /** @param {number[]} codes */
  #changePen(codes) {
    while (codes.length) {
      const code = codes.shift();
      if (!code) this.#pen = {};
      else if (code === SET_INK) this.#pen = { ...this.#pen, ink: codes.splice(0, 4).slice(1) };
      else if (code === SET_PAPER) this.#pen = { ...this.#pen, paper: codes.splice(0, 4).slice(1) };
      else this.#pen = { ...this.#pen, ...ATTRIBUTES[code] };
    }
  }

  /**
   * @param {number} x
   * @param {string} text
   * @param {number} width
   */
  #put(x, text, width) {
    const row = this.rows[this.#y];
    if (row && x < row.length) {
      row[x] = { text, width, pen: this.#pen };
      this.changedRows.add(this.#y);
    }
  }
}
