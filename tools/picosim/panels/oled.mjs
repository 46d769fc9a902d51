// The 128x64 controllers: the SSD1306, and the SH1106 with its 132 columns.

const [WIDTH, HEIGHT] = [128, 64];
const [HORIZONTAL, VERTICAL, BY_PAGE] = [0, 1, 2];
/** @type {Record<number, number>} How many bytes follow a command. */
const ARGUMENTS = {
  0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2a: 5, 0x81: 1, 0x8d: 1,
  0xa3: 2, 0xa8: 1, 0xad: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1,
};

export class Ssd1306 {
  width = WIDTH;
  height = HEIGHT;
  on = false;
  changes = 0; // goes up with whatever may change the picture
  ram = new Uint8Array((WIDTH * HEIGHT) / 8);
  column = 0;
  page = 0;
  /** @type {number[]} A command that waits for its arguments. */
  pending = [];
  #inverted = false;
  #columnsUpright = false;
  #rowsUpright = false;
  #mode = BY_PAGE;
  #columns = [0, WIDTH - 1];
  #pages = [0, 7];

  /** @param {number} byte */
  command(byte) {
    this.pending.push(byte);
    const [code, first, second] = this.pending;
    if (this.pending.length <= (ARGUMENTS[code] ?? 0)) return;
    this.pending = [];
    if (code >= 0xa0 && (code & ~7) !== 0xb0) this.changes++;
    if (code === 0x20) this.#mode = first & 3;
    else if (code === 0x21) [this.column] = this.#columns = [first & 127, second & 127];
    else if (code === 0x22) [this.page] = this.#pages = [first & 7, second & 7];
    else if (code === 0xae || code === 0xaf) this.on = code === 0xaf;
    else if (code === 0xa6 || code === 0xa7) this.#inverted = code === 0xa7;
    else if (code === 0xa0 || code === 0xa1) this.#columnsUpright = code === 0xa1;
    else if (code === 0xc0 || code === 0xc8) this.#rowsUpright = code === 0xc8;
    else if (this.#mode !== BY_PAGE) return;
    else if (code < 0x10) this.column = (this.column & 0x70) | code;
    else if (code < 0x20) this.column = (this.column & 15) | ((code & 7) << 4);
    else if ((code & ~7) === 0xb0) this.page = code & 7;
  }

  /** @param {number} byte */
  data(byte) {
    this.changes++;
    this.ram[this.page * WIDTH + this.column] = byte;
    if (this.#mode === VERTICAL) {
      if (this.#nextPage()) this.#nextColumn();
    } else if (this.#nextColumn() && this.#mode === HORIZONTAL) {
      this.#nextPage();
    }
  }

  /** @type {(x: number, y: number) => number} As 0xRRGGBB. */
  colourAt = (x, y) => {
    const column = this.#columnsUpright ? x : WIDTH - 1 - x;
    const row = this.#rowsUpright ? y : HEIGHT - 1 - y;
    const isSet = Boolean((this.ram[(row >> 3) * WIDTH + column] >> (row & 7)) & 1);
    return this.on && isSet !== this.#inverted ? 0xffffff : 0;
  };

  /** True if it went round, like the next. */
  #nextColumn() {
    const wraps = this.column++ >= this.#columns[1];
    if (wraps) this.column = this.#columns[0];
    return wraps;
  }

  #nextPage() {
    const wraps = this.page++ >= this.#pages[1];
    if (wraps) this.page = this.#pages[0];
    return wraps;
  }
}

export class Sh1106 extends Ssd1306 {
  /** @param {number} byte */
  command(byte) {
    if (this.pending.length || byte >= 0x30) super.command(byte);
    else if (byte < 0x10) this.column = (this.column & 0xf0) | byte;
    else if (byte < 0x20) this.column = (this.column & 15) | ((byte & 15) << 4);
  }

  /** @param {number} byte */
  data(byte) {
    this.changes++;
    const x = this.column++ - 2;
    if (x >= 0 && x < WIDTH) this.ram[this.page * WIDTH + x] = byte;
  }
}
