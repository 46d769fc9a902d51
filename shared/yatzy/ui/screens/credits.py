"""Whose game this is."""

from __future__ import annotations

from yatzy.gfx.text import A_WITH_DOTS
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page


class Credits(Framed):
    name = "credits"

    def page(self) -> Page:
        author = "BY JONI PÄÄSKYNPÄÄ".replace("Ä", A_WITH_DOTS)
        origin = ("AFTER THE DESKTOP GAME", "RELOAD YATZY 1.0", author, "")
        return Page("CREDITS", origin + ("AN UNOFFICIAL PORT, WITH", "ITS OWN ART AND SOUND"))
