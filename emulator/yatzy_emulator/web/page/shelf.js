// Where the save's bytes lie, in base64. Only the tab that holds the lock writes them.
// localStorage is the one store that has a move by the time that it is shown.

const SAVE = "reload-yatzy/hs.dat";
/** @param {number} number from 1 */
const asideKey = (number) => `reload-yatzy/set-aside-${number}.dat`;

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return ""; // a write will say that storage is refused
  }
}

export class Shelf {
  #known = ""; // as this tab last read or wrote it
  #isOurs = !navigator.locks; // without HTTPS there are no locks, and `#known` alone guards it
  #waiting = new AbortController();
  #hasAsked = false;
  onGained = () => {};
  onLost = () => {};

  /** Wait for the lock behind any other tab, or `steal` it. */
  queue(steal = false) {
    this.#waiting.abort();
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    if (!navigator.locks) return Promise.resolve();
    return new Promise((granted) => {
      const hold = () => {
        this.#isOurs = true;
        granted(undefined);
        if (!steal) this.onGained();
        return new Promise(() => {}); // until the page goes
      };
      navigator.locks.request(SAVE, steal ? { steal } : { signal }, hold).catch((error) => {
        if (error.name === "SecurityError") {
          this.#isOurs = true; // storage is refused too, so there is nothing to guard
          granted(undefined);
        } else if (!signal.aborted) {
          this.#isOurs = false;
          this.onLost();
          void this.queue();
        }
      });
    });
  }

  read() {
    this.#known = stored(SAVE);
    return this.#known;
  }

  /** Every save that was set aside, oldest first. */
  aside() {
    const saves = [];
    for (let save; (save = stored(asideKey(saves.length + 1))); ) saves.push(save);
    return saves;
  }

  /** "taken" if another tab has the save, or has changed it. */
  trouble() {
    const now = stored(SAVE);
    return this.#isOurs && (now === this.#known || !now) ? "" : "taken";
  }

  /**
   * @param {string} text
   * @returns {string} "taken", "refused", or "" if it was written
   */
  write(text) {
    const trouble = this.#put(SAVE, text);
    this.#known = trouble ? this.#known : text;
    return trouble;
  }

  putAside() {
    const saves = this.aside();
    if (!this.#known || saves.includes(this.#known)) return "";
    return this.#put(asideKey(saves.length + 1), this.#known);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #put(key, text) {
    if (this.trouble()) return this.trouble();
    try {
      localStorage.setItem(key, text);
    } catch {
      return "refused";
    }
    if (!this.#hasAsked) navigator.storage?.persist?.().catch(() => {});
    this.#hasAsked = true;
    return "";
  }
}
