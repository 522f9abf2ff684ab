// Chooses how many cells a window has. The counts here are the size classes of the app's screens.

/** @typedef {{columns: number, rows: number, cellWidth: number, cellHeight: number}} Grid cells in device pixels */

const UPRIGHT = { columns: 40, rows: 32 };
const SIDEWAYS = { columns: 60, rows: 20 };
const MOST_COLUMNS = 400;
const ROWS_OF_A_LAPTOP = 40;
const ROWS_OF_A_TELEVISION = 54;
const READABLE = 18; // a cell's height in CSS pixels; it is half as wide
const READABLE_ON_A_DESK = 15;
const SQUATTEST = 1.7; // a cell's height over its width; with less, a QR code is too far from square

/**
 * @param {number} width in CSS pixels
 * @param {number} height
 * @param {boolean} touch
 * @returns {Grid}
 */
export function fit(width, height, touch) {
  const wantedRows = height >= ROWS_OF_A_TELEVISION * READABLE ? ROWS_OF_A_TELEVISION : ROWS_OF_A_LAPTOP;
  const wanted = Math.max(touch ? READABLE : READABLE_ON_A_DESK, height / wantedRows);
  const least = height > width ? UPRIGHT : SIDEWAYS;
  const high = Math.min(wanted, height / least.rows, (2 * width) / least.columns);
  const wide = Math.min(wanted / 2, high / SQUATTEST, width / least.columns);
  // Whole pixels leave no seams.
  const cellWidth = Math.max(1, Math.floor(wide * devicePixelRatio));
  const cellHeight = Math.max(1, Math.floor(high * devicePixelRatio));
  return {
    columns: Math.min(MOST_COLUMNS, Math.floor((width * devicePixelRatio) / cellWidth)),
    rows: Math.floor((height * devicePixelRatio) / cellHeight),
    cellWidth,
    cellHeight,
  };
}
