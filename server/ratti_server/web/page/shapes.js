// Draws blocks and box lines as shapes. A font would leave seams between cells.

/** @typedef {{x: number, y: number, width: number, height: number}} Box in the device's pixels */

/**
 * Each block's left, top, right and bottom, in eighths of a cell.
 * @type {Record<string, [number, number, number, number]>}
 */
const BLOCKS = {
  "▀": [0, 0, 8, 4],
  "▐": [4, 0, 8, 8],
  "▔": [0, 0, 8, 1],
  "▕": [7, 0, 8, 8],
  ...Object.fromEntries([..."▁▂▃▄▅▆▇█"].map((block, index) => [block, [0, 7 - index, 8, 8]])),
  ...Object.fromEntries([..."▏▎▍▌▋▊▉"].map((block, index) => [block, [0, 0, index + 1, 8]])),
};
/** @type {Record<string, number>} */
const SHADES = { "░": 0.25, "▒": 0.5, "▓": 0.75 };
/**
 * Each line's arms up, right, down and left: 1 is single, and 2 double.
 * @type {Record<string, string>}
 */
const ARMS = Object.fromEntries(
  `─0101 │1010 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111 ╭0110 ╮0011 ╰1100 ╯1001 ╌0101 ╎1010
   ═0202 ║2020 ╔0220 ╗0022 ╚2200 ╝2002 ╠2220 ╣2022 ╦0222 ╩2202 ╬2222 ╞1210 ╡1012 ╥0121 ╨2101`
    .split(/\s+/)
    .map((entry) => [entry.slice(0, 1), entry.slice(1)]),
);
const ROUNDED = "╭╮╰╯";
const DASHED = "╌╎";

/**
 * Draws a character if it is a block or a line, and says whether it was.
 * @param {CanvasRenderingContext2D} context
 * @param {string} character
 * @param {Box} box
 * @param {string} ink
 * @param {string} paper
 */
export function drawShape(context, character, box, ink, paper) {
  const [block, shade, arms] = [BLOCKS[character], SHADES[character], ARMS[character]];
  const thin = Math.max(1, Math.round(box.width / 8));
  if (block) {
    fillEighths(context, box, block);
  } else if (shade) {
    context.globalAlpha = shade;
    fillEighths(context, box, [0, 0, 8, 8]);
    context.globalAlpha = 1;
  } else if (arms && ROUNDED.includes(character)) {
    context.strokeStyle = ink;
    strokeCorner(context, box, arms, thin);
  } else if (arms) {
    // A double line is a wide one with its middle rubbed out, which makes every junction right.
    fillArms(context, box, arms, "2", thin, thin);
    context.fillStyle = paper;
    fillArms(context, box, arms, "2", thin, 0);
    context.fillStyle = ink;
    fillArms(context, box, arms, "1", thin, 0);
    if (DASHED.includes(character)) {
      context.fillStyle = paper;
      fillEighths(context, box, character === "╌" ? [5, 0, 8, 8] : [0, 5, 8, 8]);
    }
  }
  return Boolean(block || shade || arms);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {[number, number, number, number]} eighths
 */
function fillEighths(context, { x, y, width, height }, [left, top, right, bottom]) {
  const across = (/** @type {number} */ eighths) => Math.round((eighths * width) / 8);
  const down = (/** @type {number} */ eighths) => Math.round((eighths * height) / 8);
  context.fillRect(x + across(left), y + down(top), across(right) - across(left), down(bottom) - down(top));
}

/**
 * Fills the arms of one kind, from the middle of the cell to its edges.
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {string} arms
 * @param {string} kind
 * @param {number} thin the width of a single line
 * @param {number} margin added on both sides of it
 */
function fillArms(context, { x, y, width, height }, [up, right, down, left], kind, thin, margin) {
  const thick = thin + 2 * margin;
  const before = Math.floor((width - thin) / 2) - margin;
  const above = Math.floor((height - thin) / 2) - margin;
  if (up === kind) context.fillRect(x + before, y, thick, above + thick);
  if (right === kind) context.fillRect(x + before, y + above, width - before, thick);
  if (down === kind) context.fillRect(x + before, y + above, thick, height - above);
  if (left === kind) context.fillRect(x, y + above, before + thick, thick);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {string} arms
 * @param {number} thin
 */
function strokeCorner(context, { x, y, width, height }, [up, right], thin) {
  const middleX = x + Math.floor((width - thin) / 2) + thin / 2;
  const middleY = y + Math.floor((height - thin) / 2) + thin / 2;
  const endX = right === "1" ? x + width : x;
  context.lineWidth = thin;
  context.beginPath();
  context.moveTo(middleX, up === "1" ? y : y + height);
  context.arcTo(middleX, middleY, endX, middleY, width / 3);
  context.lineTo(endX, middleY);
  context.stroke();
}
