// Buttons to ground, analogue voltages and PWM.

import { afterWrites } from "./chip.mjs";

/** @typedef {import("./chip.mjs").Chip} Chip */

export class Buttons {
  /** @type {Set<number>} */
  #held = new Set();
  /** @type {(gpio: number) => void} */
  onPress = () => {};

  /**
   * @param {Chip} chip
   * @param {number[]} taken Pins that something else drives.
   */
  constructor(chip, taken) {
    this.chip = chip;
    for (const pin of chip.mcu.gpio) {
      if (!taken.includes(pin.index)) pin.addListener(() => this.#follow(pin.index));
    }
  }

  /** @type {(gpio: number, ms?: number, delayMs?: number) => void} */
  press = (gpio, ms = 80, delayMs = 0) => {
    this.chip.after(delayMs, () => {
      this.onPress(gpio);
      this.chip.processor.dormant = false;
      this.#held.add(gpio);
      this.#follow(gpio);
    });
    this.chip.after(delayMs + ms, () => {
      this.#held.delete(gpio);
      this.#follow(gpio);
    });
  };

  /** @param {number} gpio */
  #follow(gpio) {
    const pin = this.chip.mcu.gpio[gpio];
    const level = pin.outputEnable ? pin.outputValue : pin.pullupEnabled;
    pin.setInputValue(level && !this.#held.has(gpio));
  }
}

/** @type {(chip: Chip, gpio: number, volts: number) => void} */
export function setVoltage(chip, gpio, volts) {
  chip.mcu.adc.channelValues[gpio - 26] = Math.min(4095, Math.round((volts / 3.3) * 4096));
}

/** @type {(chip: Chip, gpio: number) => string} */
function describePwm({ mcu }, gpio) {
  const PWM_FUNCTION = 4;
  const { csr, div, cc, top } = mcu.pwm.channels[(gpio >> 1) & 7];
  const high = gpio & 1 ? cc >>> 16 : cc & 0xffff;
  if (mcu.gpio[gpio].functionSelect !== PWM_FUNCTION || !(csr & 1) || !high) return "off";
  const hertz = (mcu.clkSys * 16) / (div || 4096) / (top + 1);
  return `${hertz.toFixed(1)} Hz ${((100 * high) / (top + 1)).toFixed(0)}%`;
}

/**
 * Log each pin's frequency and duty, and leave out the edges: a backlight has 100,000 a second.
 * @param {Chip} chip
 */
export function logPwm(chip) {
  const { gpio, pwm } = chip.mcu;
  for (const { alarmA, alarmB, alarmBottom } of pwm.channels) {
    alarmA.enable = alarmB.enable = alarmBottom.enable = false;
  }
  const logged = gpio.map(() => "off");
  const settled = chip.clock.createAlarm(() => {
    for (const { index } of gpio) {
      const now = describePwm(chip, index);
      if (now !== logged[index]) chip.onLog(`pwm GP${index} ${now}`);
      logged[index] = now;
    }
  });
  afterWrites(pwm, () => settled.schedule(200_000)); // a note takes several writes
}
