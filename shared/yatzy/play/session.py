"""One game after another: the one in play, its dice and its coach."""

from __future__ import annotations

from yatzy.play import Match, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yatzy.coach import Coach
    from yatzy.coach.advice import Advice
    from yatzy.play import Journal
    from yatzy.rules.card import Card
    from yatzy.rules.dice import Dice
    from yatzy.rules.game import Game, Move, Verdict
    from yatzy.rules.sets import Rules


class Session:
    """`count` is given each finished game. `coach_off` is told once of a value table that fails."""

    def __init__(
        self,
        dice: Dice,
        journal: Journal,
        count: Callable[[Match], None],
        tables: str,
        coach_off: Callable[[Rules, str], None],
    ) -> None:
        self.dice = dice
        self._journal = journal
        self._count = count
        self.tables = tables  # the folder, which has the lessons too
        self.lessons_begun = 0
        self._coach_off = coach_off
        self._coach: Coach | None = None
        # The latest position that the coach spoke of, the move that was made, and the better one.
        self.faulted: tuple[Game, Move, Move] | None = None

    def open(self, saved: Match, next_rules: Rules, lineup: tuple[str, ...] = ()) -> None:
        """Go on with a saved game or table. A `lineup` is for every new game of this run."""
        self.next_rules, self._fixed_lineup = next_rules, lineup
        lineup = lineup or saved.lineup()
        same_table = lineup == saved.lineup()
        if not (saved.started() or (lineup and same_table and saved.rules is next_rules)):
            saved = self._deal(lineup, saved.starter if same_table else 0)
        self._take(saved, replacing=False)

    def new_game(self, rules: Rules, lineup: tuple[str, ...] = ()) -> None:
        """The game in play is abandoned, and does not count."""
        self.next_rules = rules
        if self._fixed_lineup and lineup:
            self._fixed_lineup = lineup
        self._take(self._deal(lineup or self._fixed_lineup, 0), replacing=True)

    def make(self, move: Move, verdict: Verdict | None) -> None:
        self.match.make(move, self.dice, verdict)
        self.wrap_up()

    def wrap_up(self) -> None:
        """Count a game that is over, and deal the next. If memory runs out, call it again."""
        match = self.match
        if match.over:
            lineup = self._fixed_lineup or match.lineup()
            rematch = lineup == match.lineup()
            following = self._deal(lineup, (match.starter + 1) % len(match.seats) if rematch else 0)
            self._count(match)
            self._take(following, replacing=False)
            self._journal.finished(match)

    def wait(self) -> None:
        self._journal.waiting()

    def keep_holds(self) -> None:
        self._journal.held()

    def coach(self) -> Coach:
        if not self._coach:
            from yatzy.coach import Coach  # the title need not wait for it

            self._coach = Coach(self.tables)
        return self._coach

    def think(self, card: Card) -> bool:
        """Give the coach one slice of work on this card. False when it needs no more."""
        coach = self.coach()
        problems = len(coach.problems)
        more = coach.think(card)
        if len(coach.problems) > problems:
            self._coach_off(card.rules, coach.problems[card.rules.name])
        return more

    def advice(self, card: Card) -> Advice | None:
        """At once. None if the coach is off."""
        while self.think(card):
            pass
        return self.coach().advice(card)

    def _deal(self, lineup: tuple[str, ...], starter: int) -> Match:
        return Match([Seat(self.next_rules, name) for name in lineup or ("",)], starter)

    def _take(self, match: Match, replacing: bool) -> None:
        self._journal.dealt(match, replacing)
        self.match, match.journal = match, self._journal
