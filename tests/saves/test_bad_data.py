import random
from pathlib import Path

import pytest

from tests.saves.fuzz_loader import check, resealed, unsealed
from tests.support.flash import PicoFlash
from tests.support.moves import BEST, Store, plain_slip, play_games, random_move, remembered
from tests.support.player import Player
from yatzy.rules.game import Move
from yatzy.rules.sets import RULE_SETS
from yatzy.saves import codec
from yatzy.saves.codec import FINISHED, GAME, MOVE, SETTINGS
from yatzy.saves.decoding import scan
from yatzy.saves.storage import Storage

SAMPLE = (Path(__file__).parents[1] / "released/version1.dat").read_bytes()


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 8])):
        at, length = chance.randrange(len(data)), chance.choice([0, 1, 1, 1, 20])
        data[at : at + length] = chance.choice(
            [chance.randbytes(length), b"\xff" * length, bytes(length), b"", b"\x01"]
        )
    return bytes(data)


def test_the_sample_of_version_1_opens_whole():
    """This file never changes: it stands for what players have stored."""
    player = Player(storage=Storage(SAMPLE))
    profile = player.profile
    assert not player.reports
    assert {key: player[key] for key in list(player.state)[:13]} == {
        "screen": "title",
        "rules": "american",
        "rolls_left": 3,
        "dice": None,
        "held": None,
        "cursor": None,
        "boxes": {
            "ones": None,
            "twos": None,
            "threes": 15,
            "fours": None,
            "fives": None,
            "sixes": None,
            "three_of_a_kind": None,
            "four_of_a_kind": None,
            "full_house": None,
            "small_straight": 30,
            "large_straight": None,
            "chance": None,
            "yatzy": 50,
        },
        "upper_bonus": 0,
        "yatzy_bonus": 100,
        "total": 195,
        "high_score": 280,
        "over": False,
        "coached": True,
    }
    assert (profile.sound, profile.warnings, profile.rules.name) == (False, False, "american")
    figures = ("high_score", "games", "points", "yatzys", "bonuses", "_top", "trend")
    assert [[kept[key] for key in figures] for kept in remembered(player)["records"]] == [
        [172, 2, 393, 1, 1, [(221, "ZQU", True), (172, "ZQU", False)], (144, 165)],
        [280, 1, 280, 1, 1, [(280, "YQU", False)], (103,)],
        [255, 1, 255, 1, 1, [(255, "ZQU", False)], (172,)],
    ]
    review = profile.last.match.seat.review
    assert (profile.initials, profile.last.total, profile.last.place) == ("YQU", 280, 1)
    assert review.lost == 1032
    assert list(map(plain_slip, review.slips())) == [
        (1032, 1, (1, 6, 2, 5, 3), 2, (0, 0), (8, None))
    ]
    assert player.does("roll score+")["dice"] == [3, 1, 2, 4, 4]


@pytest.mark.parametrize("seed", range(8))
def test_random_and_mutated_bytes(seed):
    chance, storage = random.Random(seed), Storage(SAMPLE)
    for _ in range(20 * (seed % 2)):  # so that it has today's kinds of record too
        random_move(Store(storage), chance)
    sample = storage.data
    for attempt in range(60):
        check(chance.randbytes(chance.randrange(4096)))
        check(mutated(sample, chance), on_screen=attempt % 10 == 0)
        check(resealed(mutated(unsealed(sample), chance)), on_screen=attempt % 3 == 0)


@pytest.mark.parametrize("blank", [b"", b"\xff" * 4096, bytes(4096), b"1234\r\n"])
def test_blank_and_foreign_bytes_are_an_empty_save(blank):
    assert remembered(Store(PicoFlash(blank))) == remembered(Store(None))
    check(blank, on_screen=True)


def test_one_damaged_byte_or_a_cut_end_gives_only_a_state_that_was_really_played():
    storage, chance, history = Storage(), random.Random(1), []
    append = storage.append
    storage.append = lambda *write: (append(*write), history.append(remembered(store)))
    store = Store(storage)
    store.profile.keep_settings()
    play_games(store, chance, 2, thorough=True)
    store.make(Move(), None)
    store.make(Move(box=0), BEST)
    games = [None] + [state["game"] for state in history]
    finishes = [r for r in scan(storage.data, 0) if r[0] == FINISHED]
    for at in range(len(storage.data)):
        assert remembered(Store(Storage(storage.data[:at])))["game"] in games
        damaged = storage.data[:at] + bytes([storage.data[at] ^ 4]) + storage.data[at + 1 :]
        reopened = Store(Storage(damaged))
        assert remembered(reopened)["game"] in games
        assert reopened.profile.records[0].games == sum(record in damaged for record in finishes)


def test_a_save_from_a_newer_version_is_left_untouched():
    data = codec.header(codec.VERSION + 1) + b"anything at all"
    player = Player(storage=Storage(data)).finishes()
    assert player.storage.data == data
    assert len(player.reports) == 1 and "newer version" in player.reports[0]


def test_a_later_versions_records_and_fields_do_no_harm_and_its_records_are_kept():
    new_kind, new_rules = codec.record(0xA0, [1, 2, 3]), codec.record(FINISHED, [9, 9])
    longer = codec.record(SETTINGS, [1, 0, 1, 0] + [0] * 5 + [77])
    flash = PicoFlash(SAMPLE + new_kind + new_rules + longer)
    store = Store(flash)
    assert (store.profile.sound, store.profile.warnings) == (False, True)
    play_games(store, random.Random(1), 12)
    assert flash.nvm.erases and new_kind in flash.read() and new_rules in flash.read()


@pytest.mark.parametrize("kind", [GAME, FINISHED])
def test_a_game_under_a_later_versions_rules_does_not_stop_ours_being_saved(kind):
    assert check(SAMPLE + codec.record(kind, [9, 9])).profile.records[0].games == 2


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.name)
def test_a_move_takes_a_few_bytes(rules):
    storage = Storage()
    store = Store(storage)
    store.new_game(rules)
    play_games(store, random.Random(1), 3, thorough=True)
    sizes = [len(record) for record in scan(storage.data, 0) if record[0] >= MOVE]
    assert len(sizes) > 100 and max(sizes) <= 10
