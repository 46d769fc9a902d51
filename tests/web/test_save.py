import base64
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.cli import yatzy
from tests.support.player import Player, standing
from yatzy.saves import codec
from yatzy.saves.storage import Storage

RELEASED = Path(__file__).parents[1] / "released"
GAME = ("dice", "held", "boxes", "rolls_left", "rules")
KEY = "reload-yatzy/hs.dat"


def game_of(state):
    return {key: state[key] for key in GAME}


def stored_game(visitor):
    data = base64.b64decode(visitor.stored[KEY])
    return game_of(Player(storage=Storage(data)).state)


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "keyboard"])
def test_a_reload_in_mid_turn_loses_nothing(browser, touch):
    visitor = browser(touch).opens().does("roll roll score roll hold2 roll hold4")
    before = game_of(visitor.state)
    assert game_of(visitor.reloads().does("roll").state) == before
    assert before["held"] == [False, True, False, True, False]


def test_each_move_is_stored_at_once_and_the_browser_is_asked_to_keep_it(browser):
    visitor = browser(script="navigator.storage.persist = async () => (window.asked = true)")
    visitor.opens().does("roll")
    for move in ("roll", "roll", "score"):
        visitor.button(move, True)
        assert stored_game(visitor) == game_of(visitor.state)
        visitor.button(move, False)
        visitor.waits(400)
    assert visitor.page.evaluate("window.asked")


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "keyboard"])
def test_a_save_goes_to_the_desktop_and_back(browser, tmp_path, touch):
    visitor = browser(touch).opens().does("roll roll score roll hold1")
    save = visitor.downloads(tmp_path / "hs.dat")
    first = save.read_bytes()
    assert first == base64.b64decode(visitor.stored[KEY])
    there, later = yatzy("script", "--save", save, stdin="roll\nstate\nscore\nroll\nstate").lines
    assert game_of(there) == game_of(visitor.state)
    visitor.loads(save)
    assert "0 finished games" in visitor.questions[0]
    assert game_of(visitor.does("roll").state) == game_of(later)
    assert game_of(visitor.reloads().state) == game_of(later)
    visitor.does("roll score").loads(save)
    aside = visitor.downloads(tmp_path / "aside.dat", "Download set-aside save 1")
    assert aside.read_bytes() == first


def test_a_boards_nvm_from_a_release_loads_with_its_coach(browser, tmp_path):
    data = (RELEASED / "save-nordic-mid-turn.dat").read_bytes()
    (tmp_path / "nvm.bin").write_bytes(data.ljust(4096, b"\xff") + bytes(4096))
    visitor = browser().opens().loads(tmp_path / "nvm.bin").does("roll menu+")
    assert standing(visitor.state) == Player(storage=Storage(data)).does("roll menu+").state


def test_a_bad_file_or_a_no_changes_nothing(browser, tmp_path):
    good = (RELEASED / "save-full-records.dat").read_bytes()
    visitor = browser().opens().does("roll roll")
    before = visitor.stored, visitor.state
    files = {
        "is not a save of this game": b"<p>Hello</p>",
        "is empty": b"",
        "is damaged": good[:40] + bytes(9) + good[49:],
        "newer version": codec.header(codec.VERSION + 1) + good[8:],
        "at most 4,096 bytes": good + b"more" * 2000,
        "the limit is 64 KB": good + bytes(1 << 20),
    }
    for cause, data in files.items():
        (tmp_path / "<i>.dat").write_bytes(data)
        expect(visitor.loads(tmp_path / "<i>.dat").note).to_contain_text(cause)
        assert "<i>.dat" in visitor.note.text_content() and visitor.questions == []
    visitor.loads(RELEASED / "save-full-records.dat", agreeing=False)
    assert visitor.questions and (visitor.stored, visitor.state) == before


@pytest.mark.parametrize("text", ["not base64!", base64.b64encode(b"rubbish").decode()])
def test_a_damaged_store_is_set_aside(browser, text):
    visitor = browser(script=f"localStorage.length || localStorage.setItem('{KEY}', '{text}')")
    expect(visitor.opens().note).to_contain_text("damaged")
    assert visitor.does("roll roll").stored["reload-yatzy/set-aside-1.dat"] == text
    assert stored_game(visitor) == game_of(visitor.state)


def test_a_newer_save_is_left_alone(browser):
    text = base64.b64encode(codec.header(codec.VERSION + 1) + bytes(20)).decode()
    visitor = browser(script=f"localStorage.length || localStorage.setItem('{KEY}', '{text}')")
    expect(visitor.opens().does("roll roll").note).to_contain_text("newer version")
    assert visitor.stored == {KEY: text}


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "keyboard"])
def test_two_tabs_never_overwrite_each_other(browser, touch):
    first = browser(touch).opens().does("roll roll score")
    second = first.another_tab()
    expect(second.note).to_contain_text("Another tab")
    assert "NOT SAVING" in second["status"]
    first.does("roll")
    second.does("roll roll score roll score")
    assert stored_game(first) == game_of(first.state) != game_of(second.state)

    second.page.get_by_role("button", name="Continue here").click()
    expect(first.note).to_contain_text("not saving")
    expect(second.note).to_be_hidden()
    assert game_of(second.waits(0).state) == game_of(first.state)
    second.does("roll score roll")
    first.does("roll roll")
    assert stored_game(second) == game_of(second.state) != game_of(first.state)


def test_a_waiting_tab_takes_up_the_game_when_the_other_closes(browser):
    first = browser().opens()
    second = first.another_tab()
    game = game_of(first.does("roll roll").state)
    first.page.close()
    expect(second.note).to_be_hidden()
    assert game_of(second.waits(0).state) == game
    assert second.does("roll score") and stored_game(second) == game_of(second.state) != game


def test_without_locks_the_tab_that_is_behind_stops_saving(browser):
    first = browser(script="delete Navigator.prototype.locks").opens().does("roll roll")
    second = first.another_tab().does("roll score")
    expect(first.does("roll").note).to_contain_text("not saving")
    assert stored_game(second) == game_of(second.state) != game_of(first.state)


REFUSED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused') }})"
FULL = (
    "for (let n = 1 << 23, k = 0; n; ) try { localStorage[k++] = 'x'.repeat(n) } catch { n >>= 1 }"
)


@pytest.mark.parametrize("script", [REFUSED, FULL], ids=["refused", "full"])
def test_with_no_storage_it_says_so_plays_on_and_can_still_download(browser, tmp_path, script):
    visitor = browser(script=script).opens().does("roll roll")
    expect(visitor.note).to_contain_text("not being saved")
    assert visitor["status"] == "CANNOT SAVE"
    save = visitor.does("score roll").downloads(tmp_path / "hs.dat")
    (there,) = yatzy("script", "--save", save, stdin="state").lines
    assert game_of(there) == game_of(visitor.state)
    expect(visitor.loads(save).note).to_contain_text("nothing was changed")
