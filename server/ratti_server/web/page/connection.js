// The socket to the server. It opens again by itself until it is closed on purpose.

/** @import {Offer} from "./controls.js" */
/** @import {Doorstep} from "./doorstep.js" */
/**
 * @typedef {({type: "doorstep"} & Doorstep)
 *   | ({type: "controls"} & Offer)
 *   | {type: "place", command: string}
 *   | {type: "mode", text: boolean}
 *   | {type: "awake", on: boolean}
 *   | {type: "end", code: string, message: string, again: boolean}
 *   | {type: "pong"}} Message
 */
/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(frame: string) => void} frame
 * @property {(message: Message) => void} message
 * @property {() => void} lost
 */

// All in milliseconds.
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 4000;
const PING_EVERY = 10_000;
const PATIENCE = 8000; // with a socket that is silent or slow to open
const PATIENCE_ON_WAKING = 1000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #isWanted = false;
  #retry = FIRST_RETRY;
  #retryTimer = 0;
  #deadline = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => this.#check(PATIENCE_ON_WAKING);
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
    setInterval(() => this.#deadline || !this.#socket || this.#check(PATIENCE), PING_EVERY);
  }

  open() {
    this.close();
    this.#isWanted = true;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    const decoder = new TextDecoder();
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#expectWithin(undefined);
      if (typeof data === "string") {
        this.#listener.message(JSON.parse(data));
      } else {
        this.#retry = FIRST_RETRY; // only a visit draws, and a refusal does not
        this.#listener.frame(decoder.decode(data, { stream: true }));
      }
    };
    this.#socket = socket;
    this.#expectWithin(PATIENCE);
  }

  close() {
    this.#isWanted = false;
    clearTimeout(this.#retryTimer);
    this.#expectWithin(undefined);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = undefined;
    }
  }

  /** @param {object} message */
  send(message) {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(message));
  }

  /**
   * Sends a terminal's input, and says whether it went. Nothing is kept for later, when it might mean something else.
   * @param {string} text
   */
  sendBytes(text) {
    if (this.#isOpen && text) this.#socket?.send(new TextEncoder().encode(text));
    return this.#isOpen;
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Makes sure of a living socket. After a sleep one may look open, though the server has long given it up.
   * A hidden tab waits, so that it never takes the seat from the one in use.
   * @param {number} patience
   */
  #check(patience) {
    if (document.hidden || !this.#isWanted) return;
    if (this.#socket) {
      this.send({ type: "ping" });
      this.#expectWithin(patience);
    } else {
      this.open();
    }
  }

  /** @param {number | undefined} patience */
  #expectWithin(patience) {
    clearTimeout(this.#deadline);
    this.#deadline = patience ? setTimeout(() => this.#lose(0), patience) : 0;
  }

  /** The waits differ by chance, so that a room of phones does not come back all at once. */
  #lose(wait = this.#retry * (0.5 + Math.random() / 2)) {
    this.close();
    this.#isWanted = true;
    this.#retryTimer = setTimeout(() => this.#check(PATIENCE), wait);
    this.#retry = Math.min(2 * this.#retry, SLOWEST_RETRY);
    this.#listener.lost();
  }
}
