// A short cut for long SPI writes. rp2040js takes three alarms for each byte that DMA sends.

const SPI_DATA = [0x4003c008, 0x40040008];
const [SIZE_BITS, INCREMENTS_READ, INCREMENTS_WRITE] = [0xc, 0x10, 0x20];
const LEFT_TO_DMA = 16; // bytes, so that the transfer still ends in the usual way

/**
 * Take most of the bytes that are waiting for this bus, in order, as if they had been sent.
 * @param {import("rp2040js").RP2040} mcu
 * @param {number} bus
 * @param {(byte: number) => void} send
 * @returns {number} How many.
 */
export function sendAhead(mcu, bus, send) {
  const { txFIFO } = mcu.spi[bus];
  if (txFIFO.empty) return 0;
  const busy = mcu.dma.channels.filter((channel) => channel.active);
  const writer = busy.find((channel) => channel["writeAddr"] === SPI_DATA[bus]);
  const reader = busy.find((channel) => channel["readAddr"] === SPI_DATA[bus]);
  if (!writer || (writer["ctrl"] & (SIZE_BITS | INCREMENTS_READ)) !== INCREMENTS_READ) return 0;
  if (!reader || reader["ctrl"] & INCREMENTS_WRITE) return 0; // someone wants the answers
  const count = Math.max(0, writer["transCount"] - LEFT_TO_DMA);
  for (let sent = 0; sent < count; sent++) {
    send(txFIFO.pull());
    txFIFO.push(mcu.readUint8(writer["readAddr"]++));
  }
  writer["transCount"] -= count;
  reader["transCount"] -= count;
  return count;
}
