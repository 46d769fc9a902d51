// An RP2040, with what CircuitPython needs of it and rp2040js lacks.

import { BasePeripheral, ConsoleLogger, LogLevel, RP2040 } from "rp2040js";

import { FLASH_START } from "./cpu/memory.mjs";
import { Processor } from "./cpu/processor.mjs";

/** @typedef {import("rp2040js").Simulator["clock"]} Clock */

// Keys of `mcu.peripherals`.
const RESETS = 0x4000c;
const CRYSTAL = 0x40024;
const WATCHDOG = 0x40058;
const RING_OSCILLATOR = 0x40060;
const CHIP_RESET = 0x40064;

/**
 * Have `listener` called after each write to a peripheral.
 * @param {{ writeUint32(offset: number, value: number): void }} peripheral
 * @param {(offset: number, value: number) => void} listener
 */
export function afterWrites(peripheral, listener) {
  const write = peripheral.writeUint32.bind(peripheral);
  peripheral.writeUint32 = (offset, value) => {
    write(offset, value);
    listener(offset, value);
  };
}

export class Chip {
  ended = ""; // why the run is over
  /** @type {(line: string) => void} */
  onLog = () => {};

  /**
   * @param {Uint32Array} bootRom
   * @param {{ seed: number, xip: boolean, interpret: boolean }} options
   */
  constructor(bootRom, options) {
    this.mcu = new RP2040();
    this.clock = /** @type {Clock} */ (this.mcu.clock);
    this.processor = new Processor(this.mcu, this.clock, options);
    this.mcu.loadBootrom(bootRom);
    this.mcu.logger = new ConsoleLogger(LogLevel.Error, false);
    this.mcu.core.PC = FLASH_START;
    this.#addRandomBits(options.seed);
    this.#addResets();
    this.#addDeepSleep();
    this.#putPioOnTheClock();
  }

  /** Since power-on. */
  get ms() {
    return this.clock.nanos / 1e6;
  }

  /** @param {number} ms */
  run(ms) {
    if (!this.ended) this.processor.run(ms * 1e6);
  }

  /** @param {string} reason */
  end(reason) {
    this.ended ||= reason;
    this.processor.paused = true;
  }

  /** @type {(ms: number, action: () => void) => void} */
  after = (ms, action) => this.clock.createAlarm(action).schedule(ms * 1e6);

  /** @type {(key: number, read: (offset: number) => number) => void} */
  #stub = (key, read) => {
    const stub = new BasePeripheral(this.mcu, "stub");
    this.mcu.peripherals[key] = Object.assign(stub, { readUint32: read, writeUint32() {} });
  };

  /** @param {number} seed */
  #addRandomBits(seed) {
    const [STATUS, RANDOM_BIT, STABLE_AND_ENABLED] = [0x18, 0x1c, 0x80001000];
    let state = Math.imul(seed, 0x9e3779b1) | 1; // of a xorshift generator
    this.#stub(RING_OSCILLATOR, (offset) => {
      if (offset !== RANDOM_BIT) return offset === STATUS ? STABLE_AND_ENABLED : 0;
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return state >>> 31;
    });
  }

  /** Each run starts from power-on with BOOTSEL released, and ends at a reset. */
  #addResets() {
    const { mcu } = this;
    const [VREG, VREG_GOOD, REASON, POWER_ON] = [0, 0x10b1, 8, 0x100];
    this.#stub(CHIP_RESET, (offset) => ({ [VREG]: VREG_GOOD, [REASON]: POWER_ON })[offset] ?? 0);
    const [QSPI_INPUTS, BOOTSEL_HIGH] = [8, 2];
    const read = mcu.sio.readUint32.bind(mcu.sio);
    mcu.sio.readUint32 = (offset) => (offset === QSPI_INPUTS ? BOOTSEL_HIGH : read(offset));
    Object.assign(mcu.peripherals[WATCHDOG], { onWatchdogTrigger: () => this.end("reset") });
    // rp2040js resets no peripheral, and I2C's `deinit` relies on that being done.
    const I2C0_BIT = 8;
    afterWrites(mcu.peripherals[RESETS], (offset, value) => {
      mcu.i2c.forEach((i2c, bus) => {
        if (offset === 0 && value & (I2C0_BIT << bus)) i2c.enable = 0;
      });
    });
  }

  /** The crystal stops until a press. */
  #addDeepSleep() {
    const [DORMANT, COMA] = [8, 0x636f6d61];
    const crystal = this.mcu.peripherals[CRYSTAL];
    const write = crystal.writeUint32.bind(crystal);
    crystal.writeUint32 = (offset, value) => {
      if (offset !== DORMANT || value !== COMA) return write(offset, value);
      this.processor.dormant = this.mcu.core.interruptsUpdated = true; // which ends a block
      this.onLog("deep sleep: the crystal has stopped");
    };
  }

  /** NeoPixels use PIO, which rp2040js would step from a real timer. */
  #putPioOnTheClock() {
    for (const pio of this.mcu.pio) {
      const again = this.clock.createAlarm(() => pio.run());
      pio.run = () => {
        for (let step = 0; step < 200 && !pio.stopped; step++) pio.step();
        if (!pio.stopped) again.schedule(20_000);
      };
    }
  }
}
