// Puts a board together, ready for power-on.

import { existsSync, readFileSync } from "node:fs";

import { Chip } from "./chip.mjs";
import { Console } from "./console.mjs";
import { DRIVE, Flash, NVM, readBootRom, writeUf2 } from "./flash.mjs";
import { numberOf, tuplesOf } from "./options.mjs";
import { Sh1106, Ssd1306 } from "./panels/oled.mjs";
import { St7789 } from "./panels/st7789.mjs";
import { Wires } from "./panels/wires.mjs";
import { Buttons, logPwm, setVoltage } from "./pins.mjs";

/** @typedef {import("./options.mjs").Options} Options */

const BOARDS = new Map([
  ["pico", { Panel: Ssd1306, spi: null }],
  ["macropad", { Panel: Sh1106, spi: { bus: 1, dataPin: 24, selectPin: 22 } }],
  ["picosystem", { Panel: St7789, spi: { bus: 0, dataPin: 9, selectPin: 5 } }],
]);

/** @type {(chip: Chip, options: Options) => Wires} */
function connectPanel(chip, options) {
  const board = BOARDS.get(options.board);
  if (!board) throw new RangeError(`--board is one of ${[...BOARDS.keys()].join(", ")}`);
  const wires = new Wires(chip, new board.Panel());
  const [sda, scl, address] = [options.sda, options.scl, options.address].map(numberOf);
  if (board.spi) wires.useSpi(board.spi);
  else wires.useI2c({ sda, scl, address });
  return wires;
}

/** @type {(flash: Uint8Array, options: Options) => void} */
function fillFlash(flash, options) {
  if (existsSync(options.flash)) flash.set(readFileSync(options.flash));
  writeUf2(flash, readFileSync(options.uf2));
  if (options.drive) writeUf2(flash, readFileSync(options.drive));
  if (options.save) flash.fill(0xff, NVM, DRIVE).subarray(NVM, DRIVE).set(readFileSync(options.save));
}

/** @param {Options} options */
export function assemble(options) {
  const chip = new Chip(readBootRom(options.bootrom), { ...options, seed: numberOf(options.seed) });
  fillFlash(chip.mcu.flash, options);
  const [cut, eraseMs, pageMs] = [options.cut, options["erase-ms"], options["page-ms"]].map(numberOf);
  const wires = connectPanel(chip, options);
  for (const [gpio, volts] of tuplesOf(options.adc)) setVoltage(chip, gpio, volts);
  logPwm(chip);
  return {
    chip,
    wires,
    flash: new Flash(chip, { cut, eraseMs, pageMs }),
    buttons: new Buttons(chip, wires.taken),
    serial: options.battery ? null : new Console(chip),
  };
}

/** @typedef {ReturnType<typeof assemble>} Board */
