"""Whose game this is."""

from __future__ import annotations

from yatzy.ui.screens import Framed
from yatzy.ui.views import Page


class Credits(Framed):
    name = "credits"

    def page(self) -> Page:
        origin = ("AFTER THE DESKTOP GAME", "RELOAD YATZY 1.0", "BY JONI PÄÄSKYNPÄÄ", "")
        return Page("CREDITS", origin + ("AN UNOFFICIAL PORT, WITH", "ITS OWN ART AND SOUND"))
