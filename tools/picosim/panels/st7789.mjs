// The PicoSystem's colour controller, at 16 bits a pixel. The backlight is not part of it.

const SIDE = 240;
const [RESET, SLEEP, WAKE, OFF, ON] = [0x01, 0x10, 0x11, 0x28, 0x29];
const [COLUMNS, ROWS, WRITE, WRITE_ON] = [0x2a, 0x2b, 0x2c, 0x3c];
const [SETTLE_MS, WAKE_TO_SLEEP_MS] = [5, 120];

export class St7789 {
  width = SIDE;
  height = SIDE;
  on = false;
  changes = 0; // goes up with whatever may change the picture
  ram = new Uint8Array(2 * SIDE * SIDE);
  #showing = false;
  #asleep = true;
  #switchedMs = -Infinity; // when it last went to sleep or woke
  #command = 0;
  /** @type {number[]} */
  #arguments = [];
  #columns = [0, SIDE - 1];
  #rows = [0, SIDE - 1];
  #written = 0; // bytes, into the window

  /**
   * @param {number} byte
   * @param {number} [ms] The time, for the data sheet's delays.
   */
  command(byte, ms = NaN) {
    const [waited, due] = [ms - this.#switchedMs, byte === SLEEP && !this.#asleep ? WAKE_TO_SLEEP_MS : SETTLE_MS];
    if (waited < due) throw new Error(`the ST7789 got 0x${byte.toString(16)} after ${waited} ms, not ${due}`);
    this.#command = byte;
    this.#arguments = [];
    if (byte === WRITE) this.#written = 0;
    if (byte === RESET) [this.#showing, this.#asleep] = [false, true];
    else if (byte === SLEEP || byte === WAKE) [this.#asleep, this.#switchedMs] = [byte === SLEEP, ms];
    else if (byte === OFF || byte === ON) this.#showing = byte === ON;
    else return;
    this.on = this.#showing && !this.#asleep;
    this.changes++;
  }

  /** @param {number} byte */
  data(byte) {
    if (this.#command === WRITE || this.#command === WRITE_ON) {
      this.#paint(byte);
    } else if (this.#arguments.push(byte) === 4) {
      const range = [0, 2].map((at) => (this.#arguments[at] << 8) | this.#arguments[at + 1]);
      if (this.#command === COLUMNS) this.#columns = range;
      if (this.#command === ROWS) this.#rows = range;
    }
  }

  /** @type {(x: number, y: number) => number} As 0xRRGGBB. */
  colourAt = (x, y) => {
    const at = 2 * (y * SIDE + x);
    const pixel = this.on ? (this.ram[at] << 8) | this.ram[at + 1] : 0;
    return ((pixel & 0xf800) << 8) | ((pixel & 0x7e0) << 5) | ((pixel & 0x1f) << 3);
  };

  /** @param {number} byte */
  #paint(byte) {
    const width = this.#columns[1] - this.#columns[0] + 1;
    const height = this.#rows[1] - this.#rows[0] + 1;
    const pixel = this.#written >> 1;
    const x = this.#columns[0] + (pixel % width);
    const y = this.#rows[0] + (Math.floor(pixel / width) % height);
    if (x < SIDE && y < SIDE) this.ram[2 * (y * SIDE + x) + (this.#written & 1)] = byte;
    this.#written++;
    this.changes++;
  }
}
