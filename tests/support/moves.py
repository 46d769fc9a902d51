"""Random play straight on a session and its save, which is much quicker than pressing buttons."""

from yatzy.files import DATA_FOLDER
from yatzy.play import Match, Seat
from yatzy.play.session import Session
from yatzy.profile.drill import Drill
from yatzy.profile.mistakes import unpack
from yatzy.profile.records import LETTERS, MORE_LETTERS
from yatzy.profile.topics import TOPICS, note_score
from yatzy.rules.dice import Dice
from yatzy.rules.game import Move, Verdict
from yatzy.rules.sets import RULE_SETS
from yatzy.saves import Save
from yatzy.saves.decoding import scan
from yatzy.saves.reader import Loaded

BEST = Verdict(0, Move())


class Store(Session):
    """Wired as the app wires them, with no screens."""

    def __init__(self, storage, notices=None):
        self.save = Save(storage, lambda *words: notices is None or notices.append(words))
        self.profile = self.save.profile
        super().__init__(Dice(1), self.save, self.profile.count, DATA_FOLDER, print)
        self.open(self.save.match, self.profile.rules)

    def games(self):
        return sum(kept.games for kept in self.profile.records)


def random_move(store, random, thorough=False):
    """One saved change. A `thorough` player always rolls three times, and always at a cost."""
    match = store.match
    game = match.game
    better = random.choice([Move(random.randrange(31)), Move(box=random.randrange(13))])
    verdict = Verdict(random.randrange(200, 3000), better)
    if not thorough:
        verdict = random.choice([BEST, BEST, verdict])
        chance = random.random()
        if match.last_score and chance < 0.1:
            return match.undo()
        if game.dice and chance < 0.01:
            return match.mark_coached()
        if store.profile.last and store.profile.last.place and not match.started() and chance < 0.4:
            return store.profile.sign("".join(random.choices(LETTERS + MORE_LETTERS, k=3)))
        if 0.96 < chance <= 0.97:
            return note_score(store.profile, random.choice(TOPICS), random.randrange(11))
        if chance > 0.97:
            drill = Drill(store.profile, Match([Seat(match.rules)]))
            for _ in range(random.randrange(3)):
                drill.take_next()
            return drill.note_answer(chance > 0.98)
        if not match.started() and chance > 0.7:
            return store.new_game(random.choice(RULE_SETS), match.lineup())
    store.dice = Dice(random.getrandbits(30))
    if not game.dice:
        return store.make(Move(), None)
    if game.rolls_left and (thorough or random.random() < 0.7):
        return store.make(Move(random.randrange(31)), verdict)
    return store.make(Move(box=random.choice(game.card.legal_boxes(game.dice))), verdict)


def play_games(store, random, games, thorough=False):
    for _ in range(games):
        last = store.profile.last
        while store.profile.last is last:
            random_move(store, random, thorough)


def loaded(data):
    return remembered(Loaded(data))


def loaded_after_cuts(states):
    """A load sees only the records that the scan finds, so each set of them is loaded once."""
    return map(loaded, {tuple(scan(state.rstrip(b"\xff"), 0)): state for state in states}.values())


def remembered(holder):
    """All that a player could notice of a `profile` and a `match`, as plain values."""
    profile, match = holder.profile, holder.match
    last = profile.last
    return {
        "settings": (profile.sound, profile.warnings, profile.initials, profile.lineup),
        "practice": (profile.tutor, profile.streak, profile.best_streak),
        "lessons": profile.lessons,
        "mistakes": [(m.position, m.weight, m.right) for m in unpack(profile.mistakes)],
        "people": profile.people,
        "pads": (profile.pad, profile.last_pad, profile.at_pad),
        "game": _match(match) if match.started() else None,
        "last": last and (_match(last.match), last.place, last.was_record, last.tally),
        "records": [
            vars(kept) | {"_top": [(e.total, e.initials, e.coached) for e in kept.top()]}
            for kept in profile.records
        ],
    }


def _match(match):
    last = match.last_score
    undo = last and (last.player, last.box, _review(last.review))
    if last:
        card, *turn = match.seats[last.player].game.before_score
        undo += (card.boxes, turn)
    return (
        match.rules.name,
        match.starter,
        match.player,
        [_seat(seat) for seat in match.seats],
        undo,
    )


def _seat(seat):
    game = seat.game
    position = (game.card.boxes, game.card.yatzy_bonus, game.dice, game.held, game.rolls_left)
    return position, seat.name, seat.level, seat.coached, _review(seat.review)


def _review(review):
    return (
        review.complete,
        review.lost,
        review.losses,
        [(plain_slip(s), s.stage) for s in review.slips()],
    )


def plain_slip(slip):
    moves = [(move.held, move.box) for move in (slip.made, slip.verdict.better)]
    return slip.verdict.cost, slip.turn, slip.dice, slip.rolls_left, *moves
