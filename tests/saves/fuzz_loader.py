"""Whatever bytes are loaded, the game is possible, plays on, and saves what it plays.

The seeded tests call `check`. To fuzz it, install atheris and run
    python -m tests.saves.fuzz_loader -max_total_time=600
"""

import random
import sys

if __name__ == "__main__":
    import atheris

    atheris.instrument_imports(include=["yatzy"]).__enter__()

from tests.support.flash import PicoFlash
from tests.support.moves import Store, random_move, remembered
from tests.support.player import Player, assert_possible
from yatzy.saves import codec
from yatzy.saves.decoding import scan

TOUR = "roll menu left left left score left left left menu left score menu left score menu menu"


def check(data, on_screen=False):
    flash = PicoFlash(data[:4096])
    if on_screen:
        player = Player(storage=PicoFlash(data[:4096]))
        for step in TOUR.split():
            assert_possible(player.does(step).state)
    notices = []
    store = Store(flash, notices)
    match = store.match
    match.game.card.check()
    assert not match.game.card.full
    for kept in store.profile.records:
        totals = [entry.total for entry in kept.top()]
        assert totals == sorted(totals, reverse=True) and len(totals) <= min(10, kept.games)
    chance = random.Random(0)
    for _ in range(3):
        random_move(store, chance)
    notices = [words for words, _ in notices if "DAMAGED" not in words]
    assert notices or remembered(Store(flash)) == remembered(store)
    return store


def resealed(data):
    """Read bytes as (kind, length, body), and seal each record: this gets past the checksums."""
    save, at = codec.header(), 0
    while at + 2 <= len(data):
        body = data[at + 2 : at + 2 + data[at + 1]]
        kind = data[at] if codec.MOVE <= data[at] < 0xFF else 0x80 | data[at] & 15
        record = bytes([kind, len(body)]) + body
        save += record + codec.check(record)
        at += 2 + len(body)
    return save


def unsealed(save):
    return b"".join(record[: -codec.CHECK_SIZE] for record in scan(save, 0))


def one_input(data):
    check(data)
    check(resealed(data), on_screen=len(data) % 16 == 0)


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
