// The flash cache: 16 KiB in two ways of 8-byte lines. It only adds the cycles that a miss costs.

import { CACHE, FLASH_START, MISS_CYCLES, MISSES, SPENT } from "./memory.mjs";
import * as w from "./wasm.mjs";

// A set holds the addresses of its two lines, the more recently used first.
const SET_BITS = 0x1ff8;

/** @type {(address: number) => number} */
export const lineOf = (address) => address & ~7;

/** @type {(address: number) => w.Code} False for most fetches, which then need no `touch`. */
export const needsTouch = (address) =>
  w.unequal(w.load(CACHE + (address & SET_BITS)), lineOf(address));

export class Cache {
  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.words = new Int32Array(memory.buffer);
    const [line, set] = [w.local(0), w.local(1)];
    const body = [
      w.assign(line, w.and(line, ~7)),
      w.assign(set, w.and(line, SET_BITS)),
      w.when(w.equal(w.load(CACHE, set), line), w.leave()),
      w.when(
        w.unequal(w.load(CACHE + 4, set), line),
        w.store(SPENT, w.add(w.load(SPENT), w.load(MISS_CYCLES))),
        w.store(MISSES, w.add(w.load(MISSES), 1)),
      ),
      w.store(CACHE + 4, w.load(CACHE, set), set),
      w.store(CACHE, line, set),
    ];
    const touch = { name: "touch", parameters: 1, returns: false, locals: 1, body };
    /** Note a read of this address. */
    this.touch = w.compile({ memory }, [], [touch]).touch;
  }

  /** @type {(address: number) => boolean} */
  static covers = (address) => address >>> 24 === FLASH_START >>> 24;

  /**
   * Start charging for misses. An estimate: 28 clocks of the flash, and 4 cycles.
   * @param {number} divider Of the flash's clock.
   */
  charge(divider) {
    this.words[MISS_CYCLES / 4] = 28 * divider + 4;
  }

  get misses() {
    return this.words[MISSES / 4] >>> 0;
  }

  flush() {
    this.words.fill(0, CACHE / 4, (CACHE + SET_BITS + 8) / 4);
  }
}
