// What translated code reaches outside SRAM. The firmware, the ROM and the hardware divider are
// served without leaving WebAssembly; rp2040js serves the rest.

import * as at from "./memory.mjs";
import * as w from "./wasm.mjs";

export const DIVIDER_START = 0xd0000060;
export const DIVIDER_SIZE = 0x1c;
const [DIVIDEND, DIVISOR, QUOTIENT, REMAINDER, STATUS] = [0, 4, 16, 20, 24].map(
  (offset) => at.DIVIDER + offset,
);
const SIGNED = 8; // the offset of the second pair of operands
const [READY, DIRTY] = [1, 2];

const [TOUCH, READ_OTHER, WRITE_OTHER] = [0, 1, 2];
const [ADDRESS, SIZE, CYCLES, OPERAND, OFFSET] = [0, 1, 2, 3, 4].map(w.local);

/** @type {(start: number, size: number, ...body: w.Code[]) => w.Code} */
const within = (start, size, ...body) =>
  w.sequence(w.assign(OFFSET, w.subtract(ADDRESS, start)), w.when(w.below(OFFSET, size), ...body));

/** @type {(base: number) => w.Code} */
const leaveWith = (base) =>
  w.leave(w.and(w.load(base, OFFSET), w.shiftRight(-1, w.subtract(32, w.shiftLeft(SIZE, 3)))));

// A block has counted a cycle for the bus, which the SIO does not take.
const refund = w.store(at.SPENT, w.subtract(w.load(at.SPENT), 1));
const isOperand = w.below(OFFSET, QUOTIENT - at.DIVIDER);

const readDivider = [
  refund,
  w.when(w.equal(OFFSET, QUOTIENT - at.DIVIDER), w.store(STATUS, w.and(w.load(STATUS), ~DIRTY))),
  w.leave(w.load(at.DIVIDER, w.select(isOperand, w.and(OFFSET, ~SIGNED), OFFSET))),
];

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
