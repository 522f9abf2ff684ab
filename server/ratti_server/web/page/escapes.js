// Splits what the server writes into text and the few escape sequences that its driver uses.
// A frame never ends inside a sequence.

/**
 * @typedef {object} Output
 * @property {(text: string) => void} write
 * @property {(text: string, column: number, width: number) => void} [writeAnchored]
 * @property {(letter: string, numbers: number[]) => void} [control]
 */

/**
 * @typedef {object} Alerts
 * @property {(title: string) => void} title
 * @property {(text: string) => void} copy
 * @property {() => void} bell
 */

const PIECE = new RegExp(
  [
    // The driver says where text of doubtful width, such as Chinese, starts and ends.
    String.raw`\x1b\[(?<from>\d+)G(?<anchored>[^\x1b]*)\x1b\[(?<to>\d+)G`,
    String.raw`\x1b\[(?<numbers>[\d;?>< ]*)(?<letter>[A-Za-z])`,
    String.raw`\x1b\](?<order>[^\x07\x1b]*)(?:\x07|\x1b\\)`,
    String.raw`(?<bell>\x07)`,
    String.raw`(?<text>[^\x07\x1b]+)`,
  ].join("|"),
  "g",
);

/**
 * @param {string} frame
 * @param {Output} output
 * @param {Alerts} alerts
 */
export function interpret(frame, output, alerts) {
  for (const { groups = {} } of frame.matchAll(PIECE)) {
    const { from, anchored, to, numbers = "", letter, order, bell, text } = groups;
    if (text) output.write(text);
    else if (letter) output.control?.(letter, numbers.split(";").map(Number));
    else if (anchored) output.writeAnchored?.(anchored, Number(from) - 1, Number(to) - Number(from));
    else if (bell) alerts.bell();
    else if (order?.startsWith("2;")) alerts.title(order.slice("2;".length));
    else if (order?.startsWith("52;c;")) alerts.copy(fromBase64(order.slice("52;c;".length)));
  }
}

/** @param {string} encoded */
function fromBase64(encoded) {
  return new TextDecoder().decode(Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0)));
}
