// A run that the command line lays down: presses and shots at set times, and a log.

import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { crc32 } from "node:zlib";

import { numberOf, tuplesOf } from "./options.mjs";
import { textArt, writePng } from "./panels/pictures.mjs";

/** @typedef {import("./board.mjs").Board} Board */
/** @typedef {import("./options.mjs").Options} Options */

const PAUSE_MS = 4; // a longer one ends a burst of display bytes

/** @param {Board} board */
function logBus({ chip, wires, buttons }) {
  let burst = { from: 0, to: 0, bytes: 0 };
  const paused = chip.clock.createAlarm(() => {
    if (wires.bytes !== counted) return; // a transfer is under way
    const { from, to, bytes } = burst;
    chip.onLog(`display: ${bytes} B from ${from.toFixed(1)} to ${to.toFixed(1)} ms`);
    burst.bytes = 0;
  });
  let counted = 0;
  wires.onTransfer = (startMs, bytes) => {
    burst = { from: burst.bytes ? burst.from : startMs, to: chip.ms, bytes: burst.bytes + bytes };
    counted = wires.bytes;
    paused.schedule(PAUSE_MS * 1e6);
  };
  buttons.onPress = (gpio) => chip.onLog(`press GP${gpio}`);
}

/** @type {(board: Board, options: Options) => (line: string) => void} */
function consoleReader({ chip, wires, buttons }, options) {
  let [bytes, transfers] = [0, 0]; // as of the last `@@i2c`
  return (line) => {
    const [command, ...words] = line.split(" ");
    if (command === "@@press") {
      const [gpio, ms, delayMs] = words.map(Number);
      buttons.press(gpio, ms, delayMs);
    } else if (command === "@@shot") {
      writePng(wires.panel, join(options.out, basename(words[0])));
    } else if (command === "@@exit") {
      chip.end("exit");
    } else if (command === "@@i2c") {
      const traffic = `${wires.bytes - bytes} B, ${wires.transfers - transfers} transfers`;
      console.log(`  i2c ${words.join(" ")}: ${traffic}, panel crc32 ${crc32(wires.panel.ram)}`);
      ({ bytes, transfers } = wires);
    } else if (line && !line.startsWith("Auto-reload")) {
      console.log(options.time ? `${chip.ms.toFixed(1)} ${line}` : line);
    }
    if (/^Traceback|safe mode/.test(line)) process.exitCode = 1;
    if (line.startsWith("Code done running")) chip.end("code done");
    if (line.startsWith("Press any key") && !chip.ended) {
      process.exitCode = 1;
      chip.end("code.py ended before the console was up (a syntax error or a failed import?)");
    }
  };
}

/**
 * Standard input and output are the serial port, and the board runs no faster than real time.
 * @param {import("./chip.mjs").Chip} chip
 * @param {import("./console.mjs").Console} serial
 */
async function runAsPort(chip, serial) {
  serial.onBytes = (bytes) => process.stdout.write(bytes);
  process.stdin.on("data", (bytes) => serial.type(Buffer.from(bytes)));
  process.stdin.on("end", () => chip.end("console closed"));
  const started = performance.now();
  while (!chip.ended) {
    chip.run(1);
    await (chip.ms > performance.now() - started ? setTimeout(1) : setImmediate());
    serial.deliver();
  }
  process.stdin.destroy();
}

/** @type {(board: Board, options: Options) => Promise<void>} */
export async function runByHand(board, options) {
  const { chip, wires, buttons, serial } = board;
  const log = options.console ? console.error : console.log;
  if (!options.quiet) chip.onLog = (line) => log(`[sim ${chip.ms.toFixed(1)}ms] ${line}`);
  if (options.bus) logBus(board);
  mkdirSync(options.out, { recursive: true });
  for (const [at, gpio, ms] of tuplesOf(options.press)) buttons.press(gpio, ms, at);
  for (const [at] of tuplesOf(options["shot-at"])) {
    chip.after(at, () => writePng(wires.panel, join(options.out, `${at}ms.png`)));
  }
  chip.after(1000 * numberOf(options.seconds), () => chip.end("time limit"));
  if (serial) serial.onLine = consoleReader(board, options);
  if (serial && options.console) await runAsPort(chip, serial);
  while (!chip.ended) chip.run(1000);

  if (options.shot) writePng(wires.panel, options.shot);
  if (options.ascii) console.log(textArt(wires.panel));
  const summary = [
    `end: ${chip.ended}`,
    `CPU busy ${(chip.processor.awakeNanos / 1e6).toFixed(0)} ms`,
    `display ${wires.panel.on ? "on" : "off"}`,
    `${chip.mcu.clkSys / 1e6} MHz`,
    ...(options.xip ? [`${chip.processor.cache.misses} cache misses`] : []),
    `wall ${process.uptime().toFixed(1)} s`,
  ];
  chip.onLog(summary.join("; "));
}
