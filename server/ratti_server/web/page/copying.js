// Offers a text for copying or sharing, since nothing on a canvas can be selected.
// A browser allows either only straight after a press, so the server's word is not enough.

import { element } from "./elements.js";

/** @param {string} text */
export function offerToCopy(text) {
  const [dialog, field] = [element("copying", HTMLDialogElement), element("copied", HTMLTextAreaElement)];
  const share = element("share", HTMLElement);
  field.value = text;
  element("copy", HTMLElement).onclick = () => {
    field.select();
    document.execCommand("copy"); // unlike navigator.clipboard, this works without TLS
    dialog.close();
  };
  share.hidden = !navigator.share;
  share.onclick = () => {
    navigator.share({ text }).catch(() => {}); // it rejects when the person changes their mind
    dialog.close();
  };
  element("close", HTMLElement).onclick = () => dialog.close();
  dialog.showModal();
  element("copy", HTMLElement).focus();
}
