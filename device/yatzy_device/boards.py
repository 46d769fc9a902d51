"""The boards that work with no settings. Each key is a setting without its YATZY_ prefix."""

PROFILES = {
    "pico": {
        "SDA": "GP4",
        "SCL": "GP5",
        "HOLD1": "GP6",
        "HOLD2": "GP7",
        "HOLD3": "GP8",
        "HOLD4": "GP9",
        "HOLD5": "GP10",
        "LEFT": "GP11",
        "RIGHT": "GP12",
        "SCORE": "GP13",
        "ROLL": "GP14",
        "MENU": "GP15",
        "PIEZO": "GP16",
        "BATTERY": "VOLTAGE_MONITOR",
        "PANEL": "AUTO",
    },
    "macropad": {
        "HOLD1": "KEY1",
        "HOLD2": "KEY2",
        "HOLD3": "KEY3",
        "HOLD4": "KEY4",
        "HOLD5": "KEY5",
        "MENU": "KEY6",
        "LEFT": "KEY7",
        "SCORE": "KEY8",
        "RIGHT": "KEY9",
        "ROLL": "KEY11",
        "PIEZO": "SPEAKER",
        "PIEZO_ENABLE": "SPEAKER_ENABLE",
        "PANEL": "BUILTIN",
    },
    "picosystem": {
        "BUTTONS": "DPAD",
        "UP": "SW_UP",
        "DOWN": "SW_DOWN",
        "LEFT": "SW_LEFT",
        "RIGHT": "SW_RIGHT",
        "SCORE": "SW_A",
        "ROLL": "SW_B",
        "MENU": "SW_X",
        "PIEZO": "AUDIO",
        "PANEL": "PICOSYSTEM",
        "BATTERY": "BAT_SENSE",
        "BATTERY_LOW": "3400",  # millivolts; this pin sees the LiPo, with no diode
    },
}

# CircuitPython's board id, and the profile for it.
PROFILE_OF_BOARD = {
    "raspberry_pi_pico": "pico",
    "raspberry_pi_pico_w": "pico",
    "raspberry_pi_pico2": "pico",
    "raspberry_pi_pico2_w": "pico",
    "adafruit_macropad_rp2040": "macropad",
    "pimoroni_picosystem": "picosystem",
}
