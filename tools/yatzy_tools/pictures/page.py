"""The web page on a phone, upright and on its side."""

import io
from pathlib import Path

from PIL import Image

from yatzy_tools.web import site
from yatzy_tools.web.chromium import PHONE, open_chromium, serving

_GAP = 24


def write_page_picture(path: Path) -> None:
    short, long = PHONE["width"], PHONE["height"]
    picture = Image.new("RGBA", (short + _GAP + long, long))
    with serving(site.build()) as server, open_chromium() as browser:
        page = browser.new_page()
        page.goto(server.address + "?seed=3")
        page.wait_for_function("window.yatzy")
        for key in ("Space", "Space", "2", "3"):
            page.wait_for_timeout(600)
            page.keyboard.press(key)
        for x, width, height in ((0, short, long), (short + _GAP, long, short)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(600)
            picture.paste(Image.open(io.BytesIO(page.screenshot())), (x, (long - height) // 2))
    picture.save(path, optimize=True)
