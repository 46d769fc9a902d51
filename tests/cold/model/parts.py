"""The drivers: what CircuitPython's classes do, as far as the game can tell."""


class Namespace:
    def __init__(self, **contents):
        for name, value in contents.items():
            setattr(self, name, value)


class Pin:
    def __init__(self, name):
        self.name = name
        self.in_use = False


class Driver:
    """It has its pins to itself until `deinit`."""

    def __init__(self, world, pins):
        self._world, self._pins = world, list(pins)
        for pin in pins:
            if pin.in_use:
                raise ValueError(pin.name + " in use")
        for pin in pins:
            pin.in_use = True

    def deinit(self):
        while self._pins:
            self._pins.pop().in_use = False


class DigitalInOut(Driver):
    value = False

    def switch_to_output(self, value=False):
        self.value = value


class AnalogIn(Driver):
    value = 0  # no battery that it can measure


class PWMOut(Driver):
    frequency = 500

    def _sound(self, duty_cycle):
        self._world.signal("tone", self.frequency if duty_cycle else 0)

    duty_cycle = property(None, _sound)


class I2C(Driver):
    """With an SSD1306 on it, whose status always reads as lit."""

    _locked = False

    def try_lock(self):
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self):
        self._locked = False

    def writeto(self, address, buffer, *, start=0, end=None):
        if not (self._pins and self._locked):
            raise RuntimeError("the bus is closed, or not locked")
        if address != 0x3C:
            raise OSError(19)
        self._world.signal("i2c", data=memoryview(buffer)[start:end])

    def writeto_then_readfrom(self, address, out_buffer, in_buffer, *, in_end):
        self.writeto(address, out_buffer)
        in_buffer[:in_end] = bytes(in_end)


class EventQueue:
    overflowed = False

    def __init__(self, world):
        self._world = world
        self.waiting = []

    def __len__(self):
        fault, self._world.fault = self._world.fault, None
        if fault:
            raise fault
        return len(self.waiting)

    def __bool__(self):
        return len(self) > 0

    def get_into(self, event):
        if not self:
            return False
        event.key_number, event.pressed, event.timestamp = self.waiting.pop(0)
        return True

    def clear(self):
        self.waiting.clear()


class Keys(Driver):
    def __init__(self, world, pins, *, value_when_pressed, pull=True, interval=0.02):
        assert pull and not value_when_pressed, "these buttons go to ground"
        super().__init__(world, pins)
        self._names = [pin.name for pin in pins]
        self.events = EventQueue(world)
        world.keys = self

    def notice(self, name):
        if name in self._names:
            change = (self._names.index(name), name in self._world.closed, self._world.ticks_ms())
            self.events.waiting.append(change)

    def reset(self):
        for name in self._names:
            if name in self._world.closed:
                self.notice(name)

    def deinit(self):
        super().deinit()
        self._world.keys = None


class Nvm:
    def __init__(self, world, cells):
        self._world, self._cells = world, cells

    def __len__(self):
        return len(self._cells)

    def __getitem__(self, index):
        return self._cells[index]

    def __setitem__(self, index, data):
        if len(range(len(self))[index]) != len(data):
            raise ValueError("Slice and value different lengths.")
        self._cells[index] = data
        self._world.signal("nvm", index.start or 0, data)


class Runtime:
    def __init__(self, world, run_reason):
        self._world, self.run_reason = world, run_reason

    @property
    def usb_connected(self):
        return self._world.on_usb
