// Switching on, and on again whenever this tab comes to have another save.

import { dismiss, tell } from "./note.js";

/**
 * @import { Loop } from "./loop.js"
 * @import { Runtime } from "./runtime.js"
 * @import { Shelf } from "./shelf.js"
 */

export class Handheld {
  #loop;
  #seed;
  #tables;

  /**
   * @param {Runtime} runtime
   * @param {Loop} loop
   * @param {Shelf | null} shelf none if nothing is to be saved
   * @param {string | null} seed
   * @param {() => Promise<void>} tables settles when the coach has them all
   */
  constructor(runtime, loop, shelf, seed, tables) {
    this.runtime = runtime;
    this.shelf = shelf;
    this.#loop = loop;
    this.#seed = seed;
    this.#tables = tables;
    this.host = this.#switchOn();
    if (shelf) {
      shelf.onLost = () => this.#report("another tab has taken the save, so this one is not saving");
      shelf.onGained = () => loop.played || void this.#takeOver();
    }
  }

  /**
   * @param {string} save in base64
   * @returns {Promise<boolean>} false if it cannot be kept, and nothing has changed
   */
  async replaceSave(save) {
    const shelf = await this.#shelfToOurselves();
    const wasBehind = shelf?.trouble();
    shelf?.read();
    const isKept = shelf ? !(shelf.putAside() || shelf.write(save)) : false;
    if (isKept || wasBehind) this.host = this.#switchOn();
    return isKept;
  }

  async #takeOver() {
    await this.#shelfToOurselves();
    dismiss();
    this.host = this.#switchOn();
  }

  async #shelfToOurselves() {
    await this.#tables(); // the save may be of any rules
    await this.shelf?.queue(true);
    return this.shelf;
  }

  #switchOn() {
    const seed = this.#seed ?? String(crypto.getRandomValues(new BigUint64Array(1))[0]);
    const host = this.runtime.switchOn(this.shelf, seed, (sentence) => this.#report(sentence));
    this.#loop.start(host);
    return host;
  }

  /** @param {string} sentence */
  #report(sentence) {
    const offer = { label: "Continue here", act: () => void this.#takeOver() };
    tell(sentence, this.shelf?.trouble() ? offer : undefined);
  }
}
