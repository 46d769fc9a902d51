"""One square wave."""

from __future__ import annotations

import digitalio

from yatzy_device.wiring import WiringError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy_device.wiring import Wiring


class Piezo:
    """Silent if the wiring has none."""

    def __init__(self, wiring: Wiring) -> None:
        self._tone = 0
        self._amplified = False
        self._pwm = self._amplifier = None
        try:
            if "PIEZO" in wiring.pins:
                import pwmio  # on a Raspberry Pi it needs a package of its own

                self._pwm = pwmio.PWMOut(wiring.pins["PIEZO"], variable_frequency=True)
            if "PIEZO_ENABLE" in wiring.pins:
                self._amplifier = digitalio.DigitalInOut(wiring.pins["PIEZO_ENABLE"])
                self._amplifier.switch_to_output(False)
        except (ValueError, RuntimeError) as error:
            self.close()
            raise WiringError(f"{wiring.describe('PIEZO')} cannot be used: {error}") from None

    def sound(self, tone: int, tune_playing: bool = False) -> None:
        """Hertz, or 0 for silence, which may be only a rest in a tune."""
        # An amplifier hisses and draws current while it is on, and clicks when it is switched.
        if self._amplifier and self._amplified != (tone > 0 or tune_playing):
            self._amplifier.value = self._amplified = not self._amplified
        if self._pwm and tone != self._tone:
            self._tone = tone
            if tone:
                self._pwm.frequency = tone
            self._pwm.duty_cycle = 0x8000 if tone else 0

    def close(self) -> None:
        if self._pwm:
            self._pwm.deinit()
        if self._amplifier:
            self._amplifier.deinit()
