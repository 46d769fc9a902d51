// What a panel shows, as a file, as text and as bits.

import { writeFileSync } from "node:fs";

import { PNG } from "pngjs";

/** @typedef {import("./wires.mjs").Panel} Panel */

/** @type {(panel: Panel, x: number, y: number) => number} 1 if its green is over half. */
const litAt = (panel, x, y) => (panel.colourAt(x, y) >> 15) & 1;

/** @type {(panel: Panel, path: string) => void} */
export function writePng(panel, path) {
  const scale = Math.floor(512 / panel.width);
  const png = new PNG({ width: scale * panel.width, height: scale * panel.height });
  for (let at = 0; at < png.width * png.height; at++) {
    const [x, y] = [at % png.width, at / png.width].map((place) => Math.floor(place / scale));
    png.data.writeInt32BE((panel.colourAt(x, y) << 8) | 0xff, 4 * at);
  }
  writeFileSync(path, PNG.sync.write(png));
}

/** @param {Panel} panel */
export function textArt(panel) {
  /** @type {(y: number) => string} */
  const line = (y) =>
    Array.from(
      { length: panel.width },
      (_, x) => " ▀▄█"[litAt(panel, x, y) + 2 * litAt(panel, x, y + 1)],
    ).join("");
  return Array.from({ length: panel.height / 2 }, (_, pair) => line(2 * pair)).join("\n");
}

/**
 * The pixels where these columns and rows cross, laid out like an OLED's memory.
 * @type {(panel: Panel, columns: number[], rows: number[]) => Buffer}
 */
export function sample(panel, columns, rows) {
  const pages = Buffer.alloc((columns.length * rows.length) / 8);
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < columns.length; x++) {
      pages[(y >> 3) * columns.length + x] |= litAt(panel, columns[x], rows[y]) << (y & 7);
    }
  }
  return pages;
}
