// The USB host's end of the serial console. It never mounts the drive.

import { stripVTControlCharacters } from "node:util";

import { USBCDC } from "rp2040js";

// eslint-disable-next-line no-control-regex -- the status bar is sent as a window's title
const STATUS_BAR = /\x1b\].*?\x1b\\/g;

export class Console {
  /** @type {(line: string) => void} */
  onLine = () => {};
  /** @type {(bytes: Buffer) => void} Replace it to get the raw bytes instead of lines. */
  onBytes = (bytes) => {
    const lines = (this.#unfinished + bytes.toString("latin1")).split("\n");
    this.#unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const text = Buffer.from(line, "latin1").toString().replace(STATUS_BAR, "");
      this.onLine(stripVTControlCharacters(text).replaceAll("\r", ""));
    }
  };
  enabled = false; // the board has switched its USB on
  #unfinished = "";
  #typed = Buffer.alloc(0);
  /** @type {{ endpoint: number, size: number } | null} */
  #request = null;

  /** @param {import("./chip.mjs").Chip} chip */
  constructor(chip) {
    this.usb = chip.mcu.usbCtrl;
    const serial = new USBCDC(this.usb);
    serial.onSerialData = (bytes) => this.onBytes(Buffer.from(bytes));
    const connect = this.usb.onUSBEnabled;
    this.usb.onUSBEnabled = () => {
      this.enabled = true;
      connect?.();
    };
    // rp2040js would answer each request at once with nothing, and so keep the board awake.
    this.usb.onEndpointRead = (endpoint, size) => {
      if (endpoint === serial["outEndpoint"]) this.#request = { endpoint, size };
    };
  }

  /** @param {Buffer} bytes They wait for `deliver`. */
  type(bytes) {
    this.#typed = Buffer.concat([this.#typed, bytes]);
  }

  deliver() {
    if (!this.#request || !this.#typed.length) return;
    const { endpoint, size } = this.#request;
    this.#request = null;
    this.usb.endpointReadDone(endpoint, this.#typed.subarray(0, size));
    this.#typed = this.#typed.subarray(size);
  }
}
