// What translated code reaches outside SRAM. The firmware, the ROM, the divider and what busy
// loops poll are served without leaving WebAssembly; rp2040js serves the rest.

import * as at from "./memory.mjs";
import * as w from "./wasm.mjs";

export const DIVIDER_START = 0xd0000060;
export const DIVIDER_SIZE = 0x1c;
const [DIVIDEND, DIVISOR, QUOTIENT, REMAINDER, STATUS] = [0, 4, 16, 20, 24].map(
  (offset) => at.DIVIDER + offset,
);
const SIGNED = 8; // the offset of the second pair of operands
const [TIMER_HIGH, TIMER_LOW, TIMER_CYCLES] = [0x40054024, 0x40054028, 2];
const [READY, DIRTY] = [1, 2];

const [TOUCH, READ_OTHER, WRITE_OTHER] = [0, 1, 2];
const [ADDRESS, SIZE, CYCLES, OPERAND, OFFSET] = [0, 1, 2, 3, 4].map(w.local);

/** @type {(start: number, size: number, ...body: w.Code[]) => w.Code} */
const within = (start, size, ...body) =>
  w.sequence(w.assign(OFFSET, w.subtract(ADDRESS, start)), w.when(w.below(OFFSET, size), ...body));

/** @type {(base: number) => w.Code} */
const leaveWith = (base) =>
  w.leave(w.and(w.load(base, OFFSET), w.shiftRight(-1, w.subtract(32, w.shiftLeft(SIZE, 3)))));

/** @type {(cycles: w.Value) => w.Code} */
const spend = (cycles) => w.store(at.SPENT, w.add(w.load(at.SPENT), cycles));
const now = w.add(w.load(at.SPENT), CYCLES);
const refund = spend(-1); // a block has counted a cycle for the bus, which the SIO does not take
const isOperand = w.below(OFFSET, QUOTIENT - at.DIVIDER);

const readDivider = [
  refund,
  w.when(w.equal(OFFSET, QUOTIENT - at.DIVIDER), w.store(STATUS, w.and(w.load(STATUS), ~DIRTY))),
  w.leave(w.load(at.DIVIDER, w.select(isOperand, w.and(OFFSET, ~SIGNED), OFFSET))),
];

const readTimer = [
  w.assign(OFFSET, w.divide(w.add(now, w.load(at.MICRO_PHASE)), w.load(at.MICRO_CYCLES))),
  w.assign(OFFSET, w.add(OFFSET, w.load(at.MICROS))),
  spend(TIMER_CYCLES),
  w.when(w.equal(ADDRESS, TIMER_LOW), w.leave(OFFSET)),
  w.leave(w.add(w.load(at.MICROS + 4), w.below(OFFSET, w.load(at.MICROS)))),
];

const readPolled = w.when(
  w.and(w.equal(ADDRESS, w.load(at.POLLED)), w.less(now, w.load(at.LIMIT))),
  spend(w.load(at.POLLED_CYCLES)),
  w.leave(w.load(at.POLLED_VALUE)),
);

/** @type {(address: number) => boolean} Reading it does nothing, and only an alarm changes it. */
export const isStatus = (address) =>
  address === 0x40044034 || // I2C0's and I2C1's raw interrupts
  address === 0x40048034 ||
  (address >= 0x50000000 && address < 0x50000300); // the DMA's channels

function writeDivider() {
  const [dividend, divisor] = [w.load(DIVIDEND), w.load(DIVISOR)];
  const isSigned = w.and(OFFSET, SIGNED);
  const signedQuotient = w.either(
    w.equal(divisor, -1), // WebAssembly would trap on the one quotient that overflows
    w.store(QUOTIENT, w.subtract(0, dividend)),
    w.store(QUOTIENT, w.divideSigned(dividend, divisor)),
  );
  const division = w.sequence(
    w.store(at.DIVIDER, OPERAND, w.and(OFFSET, ~SIGNED)),
    w.either(
      divisor,
      w.either(isSigned, signedQuotient, w.store(QUOTIENT, w.divide(dividend, divisor))),
      w.store(QUOTIENT, w.select(w.select(isSigned, w.less(dividend, 0), 0), 1, -1)),
    ),
    w.store(REMAINDER, w.subtract(dividend, w.multiply(w.load(QUOTIENT), divisor))),
  );
  return [
    refund,
    w.either(isOperand, division, w.store(at.DIVIDER, OPERAND, OFFSET)),
    w.store(STATUS, READY | DIRTY),
    w.leave(),
  ];
}

/**
 * `cycles` is how many the block has spent and not yet counted.
 * @param {WebAssembly.Memory} memory
 * @param {(address: number) => void} touch
 * @param {(address: number, size: number, cycles: number) => number} readOther
 * @param {(address: number, size: number, cycles: number, operand: number) => void} writeOther
 */
export function makeBus(memory, touch, readOther, writeOther) {
  const reading = { parameters: 3, returns: true };
  const writing = { parameters: 4, returns: false };
  const imports = [
    { run: touch, parameters: 1, returns: false },
    { run: readOther, ...reading },
    { run: writeOther, ...writing },
  ];
  const reads = [
    within(at.FLASH_START, at.FIRMWARE_SIZE, w.call(TOUCH, ADDRESS), leaveWith(at.FLASH)),
    within(DIVIDER_START, DIVIDER_SIZE, ...readDivider),
    within(0, at.ROM_SIZE, leaveWith(at.ROM)),
    within(TIMER_HIGH, 8, ...readTimer),
    readPolled,
    w.call(READ_OTHER, ADDRESS, SIZE, CYCLES),
  ];
  const writes = [
    within(DIVIDER_START, DIVIDER_SIZE, ...writeDivider()),
    w.call(WRITE_OTHER, ADDRESS, SIZE, CYCLES, OPERAND),
  ];
  const { read, write } = w.compile({ memory }, imports, [
    { name: "read", ...reading, locals: 2, body: reads },
    { name: "write", ...writing, locals: 1, body: writes },
  ]);
  return { touch, read, write };
}
