"""Find a setting that was appended to a file with no last newline, and so shares a line."""

import re
from collections.abc import Iterator

from yatzy_device.wiring import PREFIX

_STRING = re.compile(r""" "(?:\\.|[^"\\])*" | '[^']*' """, re.VERBOSE)
_KEY = rf"({PREFIX}\w+)\s*="
_AFTER_A_VALUE = re.compile(rf"[=\]].*?{_KEY}")
_AFTER_A_COMMENT = re.compile(rf'[A-Z0-9.!?)"]{_KEY}')  # after a space, it was commented out


def glued_lines(data: bytes) -> Iterator[str]:
    """The rest of the line is not shown, since it may be a password."""
    for number, line in enumerate(data.replace(b"\0", b"").upper().splitlines(), 1):
        code, _, comment = _STRING.sub('""', line.decode("ascii", "ignore")).partition("#")
        if found := _AFTER_A_VALUE.search(code) or _AFTER_A_COMMENT.search(comment):
            yield f"line {number}: {found[1]} is ignored; start a new line before it"
