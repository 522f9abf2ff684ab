// Turns keys into the bytes that a terminal would send.

/** @type {Record<string, string>} */
const NAMED_KEYS = {
  Enter: "\r",
  Escape: "\x1b",
  Tab: "\t",
  Backspace: "\x7f",
  Delete: "\x1b[3~",
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
  Home: "\x1b[H",
  End: "\x1b[F",
  PageUp: "\x1b[5~",
  PageDown: "\x1b[6~",
};

/**
 * @param {HTMLTextAreaElement} catcher an unseen field, in which accents and input methods compose their text
 * @param {(bytes: string) => void} send
 */
export function listenToKeys(catcher, send) {
  /** @param {Event} event */
  const isForTheScreen = ({ target }) => target === catcher || target === document.body;
  /** @param {string} text */
  const paste = (text) => send(`\x1b[200~${text.replaceAll("\x1b", "")}\x1b[201~`);

  document.addEventListener("keydown", (event) => {
    const bytes = isForTheScreen(event) && !event.isComposing && bytesOf(event);
    if (bytes && !catcher.closest("[hidden]")) {
      event.preventDefault();
      send(bytes);
    }
  });
  document.addEventListener("paste", (event) => {
    if (isForTheScreen(event) && event.clipboardData) {
      event.preventDefault();
      paste(event.clipboardData.getData("text"));
    }
  });
  const sendComposed = () => {
    send(catcher.value);
    catcher.value = "";
  };
  catcher.addEventListener("compositionend", sendComposed);
  catcher.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) sendComposed();
  });
}

/**
 * Leaves the browser its shortcuts, and Shift+Tab as the way out to the link for text mode.
 * @param {KeyboardEvent} event
 */
function bytesOf(event) {
  const { key } = event;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || (key === "Tab" && event.shiftKey)) return undefined;
  return [...key].length === 1 ? key : NAMED_KEYS[key];
}
