"""Models of the two OLED controllers, from their data sheets. They decode the bytes on the bus."""

import random
import struct


class Controller:
    columns = 128
    first_visible = 0
    arguments = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def __init__(self, address=0x3C):
        self.address = address
        self.power_up()

    def power_up(self):
        noise = random.Random(0)
        self.ram = [bytearray(noise.randbytes(self.columns)) for _ in range(8)]
        self.on = self.remapped = self.scans_up = self.inverse = self.selects_data = False
        self.page = self.column = self.start_line = 0
        self.contrast = 0x7F
        self.settings = {0xA8: 0x3F, 0xD3: 0, 0xDA: 0x12}
        self.lit_with = None  # its memory, at the moment when it was first switched on
        self._pending = []

    def start(self):
        """As CircuitPython does to a built-in one, after each reset."""
        self.on = True

    def i2c_write(self, data):
        """A control byte says command or data, and whether another control byte follows."""
        data = list(data)
        while data:
            control = data.pop(0)
            assert control & 0x3F == 0
            self.selects_data = bool(control & 0x40)
            count = 1 if control & 0x80 else len(data)
            for byte in data[:count]:
                (self.data if self.selects_data else self.command)(byte)
            del data[:count]

    def i2c_read(self, count):
        return bytes([0 if self.on else 0x40] * count)

    def command(self, byte):
        self._pending.append(byte)
        code, *values = self._pending
        if len(values) < self.arguments.get(code, 0):
            return
        self._pending = []
        if code == 0x81:
            self.contrast = values[0]
        elif values:
            self.settings[code] = values[0] if len(values) == 1 else values
        elif code < 0x10:
            self.column = self.column & 0xF0 | code
        elif code < 0x20:
            self.column = self.column & 0x0F | (code & 0x0F) << 4
        elif 0x40 <= code < 0x80:
            self.start_line = code & 0x3F
        elif code in (0xA0, 0xA1):
            self.remapped = code == 0xA1
        elif code in (0xA6, 0xA7):
            self.inverse = code == 0xA7
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
            if self.on and not self.lit_with:
                self.lit_with = self.glass()
        elif 0xB0 <= code < 0xB8:
            self.page = code & 7
        elif code in (0xC0, 0xC8):
            self.scans_up = code == 0xC8

    def data(self, byte):
        if self.column < self.columns:
            # The remap acts as a byte is written, not on what is there already.
            self.ram[self.page][self.column if self.remapped else -1 - self.column] = byte
            self.column += 1

    def has_voltage(self):
        raise NotImplementedError

    def glass(self):
        """What a person sees, in the canvas's layout. Modules are upright with A1 and C8."""
        if not (self.on and self.has_voltage()):
            return bytes(1024)
        assert (self.settings[0xA8], self.settings[0xD3], self.settings[0xDA]) == (0x3F, 0, 0x12)
        assert not (self.start_line or self.inverse)
        pages = [page[self.first_visible :][:128] for page in self.ram]
        if not self.scans_up:
            pages = [bytes(int(f"{byte:08b}"[::-1], 2) for byte in page) for page in pages[::-1]]
        return b"".join(pages)


class SSD1306(Controller):
    arguments = Controller.arguments | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}

    def data(self, byte):
        assert self.settings.get(0x20, 2) == 2, "B0 to B7 and 00 to 1F are for page addressing"
        self.column %= self.columns
        super().data(byte)

    def has_voltage(self):
        return self.settings.get(0x8D) == 0x14  # the charge pump is off after a reset


class SH1106(Controller):
    columns = 132
    first_visible = 2
    arguments = Controller.arguments | {0xAD: 1}

    def i2c_read(self, count):
        if not self.selects_data:
            return super().i2c_read(count)
        row = self.ram[self.page] if self.remapped else self.ram[self.page][::-1]
        return (b"\0" + row[self.column :])[:count]  # a dummy byte comes first

    def has_voltage(self):
        return self.settings.get(0xAD, 0x8B) == 0x8B


class ST7789:
    """The PicoSystem's `board.DISPLAY.bus`: a window, and 16-bit pixels that fill it row by row.

    With a `clock` in milliseconds, it insists on the data sheet's delays around sleep.
    """

    def __init__(self, clock=None):
        self.ram = bytearray(random.Random(0).randbytes(2 * 240 * 240))
        self._window, self._row, self._clock = {}, 0, clock
        self.start()

    def start(self):
        """As CircuitPython does after each reset."""
        self._showing, self.asleep, self._switched_at = True, False, -1000

    @property
    def on(self):
        return self._showing and not self.asleep

    def send(self, command, data):
        if self._clock:
            waited = self._clock() - self._switched_at
            assert waited >= (120 if command == 0x10 and not self.asleep else 5), hex(command)
        if command in (0x10, 0x11):
            self.asleep, self._switched_at = command == 0x10, self._clock and self._clock()
        elif command in (0x2A, 0x2B):
            self._window[command] = struct.unpack(">HH", data)
        elif command in (0x28, 0x29):
            self._showing = command == 0x29
        else:
            (left, right), (top, bottom) = self._window[0x2A], self._window[0x2B]
            self._row = {0x2C: top, 0x3C: self._row}[command]
            width = 2 * (right - left + 1)
            for start in range(0, len(data), width):
                assert right < 240 and self._row <= bottom < 240 and start + width <= len(data)
                at = 2 * (240 * self._row + left)
                self.ram[at : at + width] = data[start : start + width]
                self._row += 1

    def glass(self):
        """The picture, from the red at the middle of each of its enlarged pixels."""

        def lit(x, y):
            return self.ram[2 * (240 * (56 + 2 * y + x % 2) + 8 + int(1.75 * x + 0.875))] >> 7

        return bytes(
            sum(lit(x, 8 * page + row) << row for row in range(8))
            for page in range(8)
            for x in range(128)
        )
