// As much of WebAssembly's binary format as translated code needs. Every value is an i32.

/** @typedef {(number | Code)[]} Code Bytes, nested until the end. */
/** @typedef {Code | number} Value A number stands for that constant. */
/** @typedef {{ parameters: number, returns: boolean }} Signature */
/** @typedef {Signature & { name: string, locals: number, body: Code[] }} Definition */

const I32 = 0x7f;
const NO_VALUE = 0x40;
const END = 0x0b;
const [GET_LOCAL, SET_LOCAL] = [0x20, 0x21];

/**
 * LEB128. The signed form serves for sizes and offsets too, since they are never negative.
 * @param {number} number
 * @returns {Code}
 */
function leb(number) {
  const low = number & 0x7f;
  const rest = number >> 7;
  return rest === (low & 0x40 ? -1 : 0) ? [low] : [low | 0x80, ...leb(rest)];
}

/** @type {(...parts: (Code | number)[]) => Code} */
const join = (...parts) => parts;
/** @type {(operand: Value) => Code} */
export const value = (operand) => (typeof operand === "number" ? join(0x41, leb(operand)) : operand);
/** @type {(opcode: number) => (left: Value, right: Value) => Code} */
const binary = (opcode) => (left, right) => join(value(left), value(right), opcode);

export const equal = binary(0x46);
export const unequal = binary(0x47);
export const less = binary(0x48);
export const below = binary(0x49); // unsigned, like the next
export const notBelow = binary(0x4f);
export const add = binary(0x6a);
export const subtract = binary(0x6b);
export const multiply = binary(0x6c);
export const divideSigned = binary(0x6d);
export const divide = binary(0x6e);
export const and = binary(0x71);
export const or = binary(0x72);
export const xor = binary(0x73);
export const shiftLeft = binary(0x74);
export const shiftRightSigned = binary(0x75);
export const shiftRight = binary(0x76);
export const rotateRight = binary(0x78);

/** @type {(operand: Value) => Code} */
export const not = (operand) => join(value(operand), 0x45);
/** @type {(condition: Value, ifSo: Value, ifNot: Value) => Code} */
export const select = (condition, ifSo, ifNot) =>
  join(value(ifSo), value(ifNot), value(condition), 0x1b);

/** @type {(index: number) => Code} */
export const local = (index) => [GET_LOCAL, index];
/** @type {(variable: Code, operand: Value) => Code} */
export const assign = ([, index], operand) => join(value(operand), [SET_LOCAL, index]);

/**
 * Call `visit` for each use of a local, in the order of execution.
 * @type {(code: Code, visit: (index: number, assigned: boolean) => void) => void}
 */
export function visitLocals(code, visit) {
  const [first, index] = code;
  if ((first === GET_LOCAL || first === SET_LOCAL) && typeof index === "number") {
    visit(index, first === SET_LOCAL);
  } else {
    for (const part of code) if (typeof part !== "number") visitLocals(part, visit);
  }
}

/** @typedef {1 | 2 | 4} Size In bytes. */
const LOADS = { 1: 0x2d, 2: 0x2f, 4: 0x28 };
const STORES = { 1: 0x3a, 2: 0x3b, 4: 0x36 };

/** @type {(base: number, offset?: Value, size?: Size) => Code} */
export const load = (base, offset = 0, size = 4) => join(value(offset), LOADS[size], 0, leb(base));
/** @type {(base: number, operand: Value, offset?: Value, size?: Size) => Code} */
export const store = (base, operand, offset = 0, size = 4) =>
  join(value(offset), value(operand), STORES[size], 0, leb(base));

/** @type {(...statements: Code[]) => Code} */
export const sequence = join;
/** @type {(condition: Code, ...body: Code[]) => Code} */
export const when = (condition, ...body) => join(condition, 0x04, NO_VALUE, ...body, END);
/** @type {(condition: Code, ifSo: Code, ifNot: Code) => Code} */
export const either = (condition, ifSo, ifNot) =>
  join(condition, 0x04, NO_VALUE, ifSo, 0x05, ifNot, END);
/** @type {(...body: Code[]) => Code} */
export const loop = (...body) => join(0x03, NO_VALUE, ...body, END);
/** @type {(depth: number, condition: Code) => Code} `depth` counts the `when`s inside the loop. */
export const repeatIf = (depth, condition) => join(condition, 0x0d, depth);
/** @type {(...result: Value[]) => Code} */
export const leave = (...result) => join(...result.map(value), 0x0f);
/** @type {(index: number, ...operands: Value[]) => Code} */
export const call = (index, ...operands) => join(...operands.map(value), 0x10, index);
/** @type {(slot: Code) => Code} A function of the table, which takes and returns nothing. */
export const callSlot = (slot) => join(slot, 0x11, 0, 0);

/** @type {(code: Code, bytes?: number[]) => number[]} `Array.flat` is several times slower. */
export function flatten(code, bytes = []) {
  for (const part of code) {
    if (typeof part === "number") bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

/** @type {(items: Code[]) => Code} */
const vector = (items) => join(leb(items.length), ...items);
/** @type {(code: Code) => Code} */
function sized(code) {
  const bytes = flatten(code);
  return join(leb(bytes.length), bytes);
}
/** @type {(id: number, items: Code[]) => Code} */
const section = (id, items) => join(id, sized(vector(items)));
/** @type {(text: string) => Code} */
const name = (text) => sized([...Buffer.from(text)]);
/** @type {(signature: Signature) => Code} */
const type = ({ parameters, returns }) =>
  join(0x60, sized(Array(parameters).fill(I32)), sized(returns ? [I32] : []));

/**
 * Compile functions, and return them by name. `call` numbers the imports first.
 * @param {{ memory: WebAssembly.Memory, table?: WebAssembly.Table }} shared
 * @param {(Signature & { run: Function })[]} imports
 * @param {Definition[]} definitions
 */
export function compile(shared, imports, definitions) {
  const signatures = [{ parameters: 0, returns: false }, ...imports, ...definitions];
  const code = join(
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, signatures.map(type)),
    section(2, [
      join(name("shared"), name("memory"), 2, 0, 0),
      ...(shared.table ? [join(name("shared"), name("table"), 1, 0x70, 0, 0)] : []),
      ...imports.map((_, at) => join(name("imports"), name(`${at}`), 0, 1 + at)),
    ]),
    section(3, definitions.map((_, at) => leb(1 + imports.length + at))),
    section(7, definitions.map((each, at) => join(name(each.name), 0, leb(imports.length + at)))),
    section(10, definitions.map((each) => sized(join(1, each.locals, I32, ...each.body, END)))),
  );
  const module = new WebAssembly.Module(new Uint8Array(flatten(code)));
  const { exports } = new WebAssembly.Instance(module, {
    shared,
    imports: Object.fromEntries(imports.map(({ run }, at) => [at, run])),
  });
  return /** @type {Record<string, (...operands: number[]) => number>} */ (exports);
}
