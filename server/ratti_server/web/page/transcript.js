// Text mode: sentences in a live region, and a field for the answer.

import { element, showOnly } from "./elements.js";

const MOST_SENTENCES = 1000;
const PROMPT = ">";

export class Transcript {
  #sentences = element("sentences", HTMLElement);
  #answer = element("answer", HTMLInputElement);

  /** @param {(line: string) => boolean} send says whether the line went */
  constructor(send) {
    element("answering", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (!send(`${this.#answer.value}\n`)) return;
      this.#add(`${PROMPT} ${this.#answer.value}`).classList.add("typed");
      this.#answer.value = "";
    });
  }

  get isShowing() {
    return !element("transcript", HTMLElement).hidden;
  }

  show() {
    showOnly("transcript");
    this.#answer.focus();
  }

  /** @param {string} text */
  write(text) {
    for (const line of text.split(/\r?\n/)) {
      if (!["", PROMPT].includes(line.trim())) this.#add(line);
    }
  }

  /** @param {string} line */
  #add(line) {
    const sentence = document.createElement("p");
    sentence.className = "sentence";
    sentence.textContent = line;
    this.#sentences.append(sentence);
    if (this.#sentences.childElementCount > MOST_SENTENCES) this.#sentences.firstChild?.remove();
    this.#sentences.scrollTop = this.#sentences.scrollHeight;
    return sentence;
  }
}
