// Reads the collector's own tables out of RAM after each collection, running no code on the board.

import { SRAM_SIZE, SRAM_START } from "./cpu/memory.mjs";

// Words of CircuitPython 10's `mp_state_mem_area_t`.
const [NEXT, TABLE, TABLE_SIZE, FINALISERS, , START, END] = [0, 1, 2, 3, 4, 5, 6];
const BLOCK = 16; // bytes; the table has two bits for each, 0 if it is free and 3 if it is marked
const POLL_MS = 2; // a collection takes longer
const SWEEP_POLLS = 3; // the sweep goes on after it has cleared the last mark

/** @typedef {{ free: number, largest: number }} Room In bytes. */

/** @type {(area: Uint32Array) => boolean} */
const isArea = (area) =>
  SRAM_START < area[TABLE] &&
  area[TABLE] < area[FINALISERS] &&
  area[FINALISERS] < area[START] &&
  area[END] <= SRAM_START + SRAM_SIZE &&
  area[END] - area[START] === 4 * BLOCK * area[TABLE_SIZE];

/** @type {(table: Uint8Array) => boolean} */
function hasMarks(table) {
  for (let at = 0; at < table.length; at++) if (table[at] & (table[at] >> 1) & 0x55) return true;
  return false;
}

/** @type {(tables: Uint8Array[]) => Room} */
function roomIn(tables) {
  const room = { free: 0, largest: 0 };
  for (const table of tables) {
    for (let block = 0, hole = 0; block < 4 * table.length; block++) {
      hole = (table[block >> 2] >> (2 * (block & 3))) & 3 ? 0 : hole + BLOCK;
      if (hole) room.free += BLOCK;
      room.largest = Math.max(room.largest, hole);
    }
  }
  return room;
}

/**
 * Call it once Python runs. It reports nothing if the firmware lays its heap out in another way.
 * @param {import("./chip.mjs").Chip} chip
 * @param {(room: Room) => void} onCollection
 */
export function watchHeap(chip, onCollection) {
  const { sram } = chip.mcu;
  const words = new Uint32Array(sram.buffer, sram.byteOffset, SRAM_SIZE / 4);
  // The first area is a static variable, so it lies below the others.
  const first = words.findIndex((_, at) => isArea(words.subarray(at)));
  if (first < 0) return;

  function tables() {
    const found = [];
    for (let area = words.subarray(first); isArea(area); ) {
      const start = area[TABLE] - SRAM_START;
      found.push(sram.subarray(start, start + area[TABLE_SIZE]));
      if (!area[NEXT]) break;
      area = words.subarray((area[NEXT] - SRAM_START) / 4);
    }
    return found;
  }

  /** @type {Room[] | null} Seen since the latest collection's marks went. */
  let rooms = null;
  const poll = chip.clock.createAlarm(() => {
    const marking = tables().some(hasMarks);
    if (rooms?.length && (marking || rooms.length === SWEEP_POLLS)) {
      onCollection(rooms.reduce((best, room) => (room.free > best.free ? room : best)));
      rooms = null;
    }
    if (marking) rooms = [];
    else rooms?.push(roomIn(tables()));
    poll.schedule(POLL_MS * 1e6);
  });
  poll.schedule(0);
}
