// A run that another program steers. Each line of standard input is a JSON array, the name of a
// request and its arguments, and gets one line of JSON in answer. Bytes go as base64.

import { createInterface } from "node:readline";
import { crc32 } from "node:zlib";

import { FLASH_START, SRAM_START } from "./cpu/memory.mjs";
import { sample } from "./panels/pictures.mjs";

/** @param {import("./board.mjs").Board} board */
function requestsOf({ chip, wires, flash, buttons, serial }) {
  /** @returns {{ lines: string[], pictures: number[][], reads: number[] }} */
  const noEvents = () => ({ lines: [], pictures: [], reads: [] });
  let events = noEvents();
  /** @type {() => Buffer} */
  let picture = () => Buffer.alloc(0);
  if (serial) serial.onLine = (line) => events.lines.push(line);
  wires.onTransfer = () => events.pictures.push([chip.ms, crc32(picture())]);

  return {
    /** @type {(columns: number[], rows: number[]) => void} Which pixels make a picture. */
    frame(columns, rows) {
      picture = () => sample(wires.panel, columns, rows);
    },

    /** @type {(offset: number) => void} Report when this byte of the drive is read. */
    watch(offset) {
      chip.processor.onFlashRead = (address) => {
        if (address === FLASH_START + offset) events.reads.push(chip.ms);
      };
    },

    press: buttons.press,

    /**
     * Tells what happened: console lines, reads, and the time and CRC of the picture after each
     * transfer to the panel.
     * @param {number} ms
     */
    run(ms) {
      events = noEvents();
      chip.run(ms);
      const awake_ms = chip.processor.awakeNanos / 1e6;
      return { ...events, ms: chip.ms, awake_ms, erases: flash.nvmErases, ended: chip.ended };
    },

    picture: () => picture().toString("base64"),

    /** @type {(address: number, size: number) => string} From flash or SRAM, at no cost in time. */
    read(address, size) {
      const [memory, offset] =
        address < SRAM_START
          ? [chip.mcu.flash, address - FLASH_START]
          : [chip.mcu.sram, address - SRAM_START];
      return Buffer.from(memory.subarray(offset, offset + size)).toString("base64");
    },
  };
}

/** @param {import("./board.mjs").Board} board */
export async function runRemotely(board) {
  /** @type {Record<string, Function>} */
  const requests = requestsOf(board);
  console.log = console.error; // rp2040js's logger must not write among the answers
  for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...operands] = JSON.parse(line);
    process.stdout.write(`${JSON.stringify(requests[name](...operands) ?? null)}\n`);
  }
}
