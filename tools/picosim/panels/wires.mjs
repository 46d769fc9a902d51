// A panel on I2C or SPI, with the time that each byte takes.

import { sendAhead } from "./dma.mjs";

/** @typedef {import("../chip.mjs").Chip} Chip */
/** @typedef {import("./oled.mjs").Ssd1306 | import("./st7789.mjs").St7789} Panel */

export class Wires {
  bytes = 0;
  transfers = 0;
  /** @type {number[]} Pins that are not free for buttons. */
  taken = [];
  /** @type {(startMs: number, bytes: number) => void} At the end of each transfer. */
  onTransfer = () => {};
  #startMs = 0;
  #bytesBefore = 0;

  /**
   * @param {Chip} chip
   * @param {Panel} panel
   */
  constructor(chip, panel) {
    this.chip = chip;
    this.panel = panel;
  }

  /** @param {{ sda: number, scl: number, address: number }} wiring */
  useI2c(wiring) {
    const { chip, panel } = this;
    const [IS_DATA, ONE_BYTE] = [0x40, 0x80]; // in a control byte
    for (const i2c of chip.mcu.i2c) {
      /** @type {number | null} */
      let control = null;
      /** @type {(bits: number, action: () => void) => void} As the datasheet has it, with no rise time. */
      const after = (bits, action) => {
        const { spikelen } = /** @type {{ spikelen: number }} */ (/** @type {unknown} */ (i2c));
        const cycles = i2c.sclHighPeriod + spikelen + 7 + i2c.sclLowPeriod + 1;
        chip.after((bits * cycles * 1e3) / chip.mcu.clkSys, action);
      };
      i2c.onStart = () => after(0.5, () => i2c.completeStart());
      i2c.onConnect = (address) => {
        control = null;
        after(9, () => i2c.completeConnect(address === wiring.address));
      };
      i2c.onWriteByte = (byte) => {
        this.#count();
        if (control === null) {
          control = byte;
        } else {
          if (control & IS_DATA) panel.data(byte);
          else panel.command(byte);
          if (control & ONE_BYTE) control = null;
        }
        after(9, () => i2c.completeWrite(true));
      };
      i2c.onStop = () => {
        this.#endTransfer();
        after(1, () => i2c.completeStop());
      };
    }
    this.taken = [wiring.sda, wiring.scl];
    this.#answerProbes(wiring);
  }

  /** @param {{ bus: number, dataPin: number, selectPin: number }} wiring */
  useSpi({ bus, dataPin, selectPin }) {
    const { chip, panel } = this;
    const spi = chip.mcu.spi[bus];
    const [isData, deselected] = [dataPin, selectPin].map((gpio) => chip.mcu.gpio[gpio]);
    const sent = chip.clock.createAlarm(() => spi.completeTransmit(0));
    /** @param {number} byte */
    const send = (byte) => {
      if (deselected.outputValue) return;
      this.#count();
      if (isData.outputValue) panel.data(byte);
      else panel.command(byte, chip.ms);
    };
    spi.onTransmit = (byte) => {
      send(byte);
      const bytes = 1 + (chip.processor.translator ? sendAhead(chip.mcu, bus, send) : 0);
      sent.schedule((bytes * 8e9) / (spi.clockFrequency || 1e7));
    };
    deselected.addListener(() => this.#endTransfer());
  }

  #count() {
    if (this.bytes++ === this.#bytesBefore) this.#startMs = this.chip.ms;
  }

  #endTransfer() {
    const bytes = this.bytes - this.#bytesBefore;
    this.#bytesBefore = this.bytes;
    if (!bytes) return;
    this.transfers++;
    this.onTransfer(this.#startMs, bytes);
  }

  /**
   * CircuitPython probes by driving the pins itself, so the address is acknowledged there too.
   * @param {{ sda: number, scl: number, address: number }} wiring
   */
  #answerProbes({ sda, scl, address }) {
    const pins = [sda, scl].map((gpio) => this.chip.mcu.gpio[gpio]);
    let [dataWas, clockWas, acknowledging] = [true, true, false];
    let bits = -1; // since the start condition; negative after a stop
    let received = 0;
    const follow = () => {
      const [data, clock] = pins.map((pin) => !pin.outputEnable || pin.outputValue);
      if (clock && clockWas && data !== dataWas) {
        [bits, received, acknowledging] = [data ? -1 : 0, 0, false];
      } else if (clock && !clockWas && bits >= 0) {
        if (bits++ < 8) received = (received << 1) | +data;
      } else if (!clock && clockWas) {
        acknowledging = bits === 8 && received >> 1 === address;
      }
      [dataWas, clockWas] = [data, clock];
      pins[0].setInputValue(data && !acknowledging);
      pins[1].setInputValue(clock);
    };
    for (const pin of pins) pin.addListener(follow);
    follow();
  }
}
