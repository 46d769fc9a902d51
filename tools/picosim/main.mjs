// A simulated RP2040 board that runs real CircuitPython firmware. See docs/simulator.md.

import { writeFileSync } from "node:fs";

import { assemble } from "./board.mjs";
import { runByHand } from "./by-hand.mjs";
import { KEPT } from "./flash.mjs";
import { readOptions } from "./options.mjs";
import { runRemotely } from "./remote.mjs";

try {
  const options = readOptions();
  const board = assemble(options);
  await (options.remote ? runRemotely(board) : runByHand(board, options));
  if (options.flash) writeFileSync(options.flash, board.chip.mcu.flash.subarray(0, KEPT));
} catch (error) {
  // Node's own errors, for a file or an option, have a code.
  if (!(error instanceof RangeError || (error instanceof Error && "code" in error))) throw error;
  console.error(`picosim: ${error.message}`);
  process.exitCode = 2;
}
