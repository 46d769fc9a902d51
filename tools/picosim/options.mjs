// The command line. yatzy_tools/picosim.py describes each option.

import { parseArgs } from "node:util";

/** @type {(fallback?: string) => { type: "string", default: string }} */
const text = (fallback = "") => ({ type: "string", default: fallback });
/** @type {{ type: "boolean", default: boolean }} */
const flag = { type: "boolean", default: false };

/** @type {(word: string) => number} */
export function numberOf(word) {
  if (!(Number(word) >= 0)) throw new RangeError(`${word} is not a number from 0 up`);
  return Number(word);
}

/** @type {(list: string) => number[][]} From `1:2,3:4`. */
export const tuplesOf = (list) =>
  list.split(",").filter(Boolean).map((tuple) => tuple.split(":").map(numberOf));

export function readOptions() {
  const options = {
    uf2: text(process.env.PICO_UF2),
    bootrom: text(process.env.PICO_BOOTROM),
    drive: text(),
    flash: text(),
    save: text(),
    board: text("pico"),
    sda: text("4"),
    scl: text("5"),
    address: text("0x3c"),
    adc: text(),
    battery: flag,
    seed: text("1"),
    cut: text("0"),
    "erase-ms": text("45"),
    "page-ms": text("0.4"),
    xip: flag,
    interpret: flag,
    seconds: text("20"),
    press: text(),
    shot: text(),
    "shot-at": text(),
    out: text("."),
    ascii: flag,
    bus: flag,
    time: flag,
    quiet: flag,
    console: flag,
    remote: flag,
  };
  const { values } = parseArgs({ options });
  if (!values.uf2 || !values.bootrom) {
    throw new RangeError("give --uf2 and --bootrom, or set PICO_UF2 and PICO_BOOTROM");
  }
  return values;
}

/** @typedef {ReturnType<typeof readOptions>} Options */
