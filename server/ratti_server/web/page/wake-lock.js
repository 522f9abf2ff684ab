// Keeps the screen on, where the browser allows. It needs TLS, and a phone that saves power may refuse.

export class StayingAwake {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #held;

  constructor() {
    document.addEventListener("visibilitychange", () => this.want(this.#isWanted)); // hiding lets go of it
  }

  /** @param {boolean} on */
  want(on) {
    this.#isWanted = on;
    this.#held?.then((lock) => lock?.release());
    this.#held = on && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}
