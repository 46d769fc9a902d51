"""The top ten, the statistics and the record against computers, for each rule set in turn."""

from __future__ import annotations

from yatzy.gfx.canvas import WIDTH
from yatzy.gfx.text import centred, chart
from yatzy.play import LEVELS
from yatzy.profile.progress import mean_loss, rank_of, unaided_losses
from yatzy.profile.records import TOP_SIZE, TREND_SIZE
from yatzy.rules.sets import RULE_SETS
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.words import figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.profile import Profile
    from yatzy.profile.records import Entry, Records
    from yatzy.rules.sets import Rules
    from yatzy.ui import Console
    from yatzy.ui.views import Row


class _ByRules(Framed):
    """It has `pages` for each rule set."""

    title = ""
    pages = 1
    stops: tuple[int, ...] = ()

    def __init__(self, console: Console, profile: Profile, rules: Rules) -> None:
        super().__init__(console)
        self.profile = profile
        self.count, self.index = len(RULE_SETS) * self.pages, rules.code * self.pages

    def rules(self) -> Rules:
        return RULE_SETS[self.index // self.pages]

    def rows(self, records: Records, page: int) -> list[Row]:
        raise NotImplementedError

    def page(self) -> Page:
        rows = self.rows(self.profile.records[self.rules().code], self.index % self.pages)
        rows = rows or ["", "", "NO GAMES YET"]
        return Page(self.title, rows, self.rules().name.upper(), "<> MORE", stops=self.stops)


class TopTen(_ByRules):
    name = "top_ten"
    title = "TOP TEN"
    pages = 2
    stops = (-20, 28, -108, 109)

    def rows(self, records: Records, page: int) -> list[Row]:
        top, first = records.top(), page * TOP_SIZE // 2
        rows: list[Row] = [_place(top, at) for at in range(first, first + TOP_SIZE // 2)]
        if any([entry.coached for entry in top[first : first + TOP_SIZE // 2]]):
            rows.append("* WITH THE COACH'S HELP")
        return rows if top else []


def _place(top: list[Entry], at: int) -> tuple[str, ...]:
    if at >= len(top):
        return f"{at + 1}.", "-"
    entry = top[at]
    return f"{at + 1}.", entry.initials, figure(entry.total, 7), "*" if entry.coached else ""


class Statistics(_ByRules):
    name = "statistics"
    title = "STATISTICS"
    pages = 2
    stops = (0, -WIDTH)

    def rows(self, records: Records, page: int) -> list[Row]:
        games, losses = records.games, unaided_losses(records)
        if not games:
            return []
        if page == 0:
            from yatzy.profile.topics import costliest_topic

            topic = costliest_topic(self.profile, self.rules())
            return [
                ("GAMES PLAYED", figure(games, 7)),
                ("AVERAGE TOTAL", figure((records.points + games // 2) // games, 7)),
                ("BEST TOTAL", figure(records.best(), 7)),
                ("YATZYS", figure(records.yatzys, 7)),
                ("WON THE BONUS IN", f"{(100 * records.bonuses + games // 2) // games}%"),
                ("LESSON TO TAKE", topic.upper()) if topic else "",
            ]
        if not losses:
            return ["", "PLAY A GAME WITH NO HINTS", "TO GET A RANK."]
        return [
            ("YOUR RANK", (rank_of(records) or "").upper()),
            ("YOUR MISTAKES COST YOU",),
            (f"{(mean_loss(losses) + 5) // 10} POINTS A GAME.",),
            None,
            None,
            "EACH BAR IS ONE GAME'S COST",
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        losses = unaided_losses(self.profile.records[self.rules().code])
        if losses and self.index % self.pages:
            canvas.stack(4, 0, [centred(strip) for strip in chart(losses, TREND_SIZE)])


class Versus(_ByRules):
    name = "versus"
    title = "YOU VS CPU"
    stops = (0, -60, -91, -WIDTH)

    def rows(self, records: Records, page: int) -> list[Row]:
        rows: list[Row] = [("", "YOU WON", "LOST", "DREW")]
        for at, level in enumerate(LEVELS):
            counts = [figure(games, 4) for games in records.against(at)]
            rows.append(tuple([level.upper()] + counts))
        return rows + ["", "ONE AGAINST ONE, NO HINTS"]
