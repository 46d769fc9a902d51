"""The play screen at a table of several."""

from __future__ import annotations

from yatzy.input import actions
from yatzy.ui import Screen, sooner, tunes
from yatzy.ui.interlude import Interlude
from yatzy.ui.moves import Moves
from yatzy.ui.playfield import Playfield
from yatzy.ui.views import draw_page
from yatzy.ui.views.seats import gap_of, hand_over
from yatzy.ui.words import figure, label_of, name_of, whose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.profile import Profile
    from yatzy.rules.card import Card
    from yatzy.ui import Console
    from yatzy.ui.cursor import Cursor


class Together(Screen):
    name = "play"
    is_the_game = True

    def __init__(
        self, console: Console, session: Session, profile: Profile, cursor: Cursor
    ) -> None:
        super().__init__(console)
        self._match = session.match
        self.field = Playfield(console, session.match.seat, cursor)
        self._moves = Moves(self, self.field, session, profile)
        self.interlude = Interlude(console, session, self.field, self._moves)
        self.hint_wanted = False
        self._card: Card | None = None  # the one that the name, the total and the gap are for

    def enter(self) -> None:
        self.field.cover()
        self._moves.enter()
        self._card = None
        self.interlude.begin(None)
        if self.hint_wanted and not self.interlude.is_on() and not self._moves.hint():
            self.sound.play(tunes.NOPE)
        self.hint_wanted = False

    def intercept(self, action: int) -> bool:
        if not self.interlude.is_on():
            return self._moves.intercept(action)
        too_soon = action == actions.THROW and not self._match.seat.level
        if too_soon or self._match.last_score:  # an undo takes a moment too
            self.interlude.linger()
        return too_soon

    def awaits(self, action: int) -> bool:
        allowed = action in (actions.OPEN_MENU, actions.UNDO) or not self.interlude.is_on()
        return allowed and self._moves.awaits(action)

    def act(self, action: int) -> bool:
        match = self._match
        if self.interlude.is_on() and action not in (actions.OPEN_MENU, actions.UNDO):
            if match.seat.level:
                self.interlude.hurry()
            return True
        if action in (actions.PREVIOUS, actions.NEXT) and not match.game.dice:
            self.open(self.routes.cards, actions.direction_of(action))
            return True
        seat, card = match.seat, match.game.card
        acted = self._moves.act(action)
        if action == actions.UNDO and acted:
            self._moves.busy_until = 0
            self.field.view.forget()
            self.interlude.begin(None)
        elif seat.game.card is not card and not match.over:
            self.interlude.begin(seat)
        return acted

    def wake_at(self) -> int:
        return sooner(sooner(self.interlude.wake_at(), self._moves.wake_at), self.field.wake_at())

    def busy_until(self) -> int:
        return self.interlude.busy_until() or self._moves.busy_until

    def tick(self) -> None:
        self.interlude.tick()
        self._moves.tick()
        self.field.tick()

    def work(self) -> bool:
        return self.interlude.work() or self._moves.work()

    def refresh(self) -> None:
        match, seat, prompt = self._match, self.field.seat, ""
        if seat.game.card is not self._card:
            self._card, self._gap = seat.game.card, gap_of(match, seat)
            self._side = name_of(match, seat), figure(seat.game.card.total, 5)
        if seat is not match.seat:
            prompt = self._side[0] + " SCORED"
        elif seat.level:
            prompt = "ANY BUTTON HURRIES " + self._side[0]
        elif not seat.game.dice:
            prompt = self._side[0] + ": {roll}"
        parts = [self.console.layout.say(prompt)] if prompt else []
        if seat is match.seat and not (seat.level or seat.game.dice):
            parts.append("<> ALL CARDS")
        self.field.line.refresh(tuple(parts))

    def status(self) -> str:
        if self.interlude.handing_over:
            return whose(name_of(self._match, self._match.seat)) + " TURN"
        game, field = self.field.seat.game, self.field
        if game.dice and game.card.boxes.count(None) == 1 and not field.line.words():
            box = field.cursor.place  # what is needed to win matters more than its full name
            if field.cursor.die() < 0:
                return f"{label_of(game.card.rules.names[box])} {field.cursor.offers[box]}"
        return field.status(with_pace=False)

    def draw(self, canvas: Canvas) -> None:
        if self.interlude.handing_over:
            draw_page(canvas, self.console.layout, hand_over(self._match, self.status()))
        else:
            self.field.draw(canvas, self.status(), None, self._side, self._gap)
