"""The top ten, the statistics and the record against computers, with a page for each rule set."""

from __future__ import annotations

from yatzy.gfx.canvas import WIDTH
from yatzy.gfx.text import chart, spread, text
from yatzy.play import LEVELS
from yatzy.profile.progress import mean_loss, rank_of, unaided_losses
from yatzy.profile.records import TOP_SIZE, TREND_SIZE
from yatzy.profile.topics import costliest_topic
from yatzy.rules.sets import RULE_SETS
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.words import decimal, figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.profile import Profile
    from yatzy.profile.records import Entry, Records
    from yatzy.rules.sets import Rules
    from yatzy.ui import Console
    from yatzy.ui.views import Row


class _ByRules(Framed):
    title = ""
    stops: tuple[int, ...] = ()

    def __init__(self, console: Console, profile: Profile, rules: Rules) -> None:
        super().__init__(console)
        self._profile, self._records = profile, profile.records
        self.count, self.index = len(RULE_SETS), rules.code

    def rows(self, records: Records) -> list[Row]:
        raise NotImplementedError

    def page(self) -> Page:
        rows = self.rows(self._records[self.index]) or ["", "", "NO GAMES YET"]
        return Page(
            self.title, rows, RULE_SETS[self.index].name.upper(), "<> RULES", stops=self.stops
        )


class TopTen(_ByRules):
    name = "top_ten"
    title = "TOP TEN"
    stops = (-10, 12, -56, 56, -76, 78, -122, 122)

    def rows(self, records: Records) -> list[Row]:
        top, half = records.top(), TOP_SIZE // 2
        rows: list[Row] = [_place(top, row) + _place(top, row + half) for row in range(half)]
        if any([entry.coached for entry in top]):
            rows.append("* WITH THE COACH'S HELP")
        return rows if top else []


def _place(top: list[Entry], at: int) -> tuple[str, ...]:
    if at >= len(top):
        return str(at + 1), "", "", ""
    return str(at + 1), top[at].initials, figure(top[at].total, 4), "*" if top[at].coached else ""


class Statistics(_ByRules):
    name = "statistics"
    title = "STATISTICS"
    stops = (0, -62, 66, -WIDTH)

    def rows(self, records: Records) -> list[Row]:
        games = records.games
        if not games:
            return []
        average = _brief((10 * records.points + games // 2) // games, 10_000)
        share = f"{(100 * records.bonuses + games // 2) // games}%"
        rank, topic = rank_of(records), costliest_topic(self._profile, RULE_SETS[self.index])
        rows: list[Row] = [
            ("GAMES", figure(games, 6), "AVERAGE", average),
            ("YATZYS", figure(records.yatzys, 5), "BEST", str(records.best())),
            ("BONUS", share) + (("RANK", rank.upper()) if rank else ()),
        ]
        if rank:
            rows += [
                ("LESSON TO TAKE: " + topic.upper() if topic else "POINTS LOST IN EACH GAME",),
                None,
                None,
            ]
        return rows

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        records = self._records[self.index]
        if losses := unaided_losses(records):
            top, bottom = chart(losses, TREND_SIZE)
            canvas.put(5, 0, spread(top, _figure("LOST", losses[-1])))
            canvas.put(6, 0, spread(bottom, _figure("MEAN", mean_loss(losses))))


def _figure(label: str, in_tenths: int) -> bytes:
    return spread(text(label), text(_brief(in_tenths, 1000)), 47)


def _brief(in_tenths: int, whole_from: int) -> str:
    return decimal(in_tenths) if in_tenths < whole_from else figure((in_tenths + 5) // 10, 4)


class Versus(_ByRules):
    name = "versus"
    title = "VERSUS"
    stops = (0, -60, -91, -WIDTH)

    def rows(self, records: Records) -> list[Row]:
        rows: list[Row] = [("", "WON", "LOST", "DRAWN")]
        for at, level in enumerate(LEVELS):
            rows.append(
                (level.upper(),) + tuple([figure(games, 4) for games in records.against(at)])
            )
        return rows + ["", "ONE PERSON, ONE COMPUTER"]
