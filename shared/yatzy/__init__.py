"""Reload Yatzy: all that the player experiences, with no hardware in it."""


def const(value: int) -> int:
    """On a board with source files, `_NAME = const(...)` is written in where it is used."""
    return value
