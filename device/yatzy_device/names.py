"""Have CircuitPython learn every screen's names now, while the heap is still whole.

It keeps each identifier and short string until a reset, and its table of them grows in steps of
one large block. Left to the screens, a step would come late in an evening and find no room, and
their names would lie scattered over the heap.
"""

from __future__ import annotations

import gc

from yatzy_device.heap import open_more_of_the_top

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LIST = __file__[: __file__.rindex("names.")] + "names.txt"  # `yatzy flash` writes it


def learn_names() -> Iterator[None]:
    """A line of the list at a time."""
    with open(_LIST) as file:
        for line in file:
            for name in line.split("\t"):
                try:
                    hasattr(file, name)
                except MemoryError:  # this name needs the step, and only the top has room
                    open_more_of_the_top()
                    hasattr(file, name)
            gc.collect()  # so that the next line's names lie beside these
            yield
    open_more_of_the_top()
