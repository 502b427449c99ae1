"""The last moment at which a lost battle could be won: try other orders, later and later, with `seer` playing on.

The search has a good answer early and betters it while its budget lasts. The budget is counted in ticks played, so the
answer is the same on every machine. It comes in slices of a few milliseconds, for a window to run between frames.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from game.choosers.match import Match
from game.choosers.policies import party_bot
from game.choosers.seer.policy import rank_orders
from game.packs.translations import Words
from game.replay.moments import Moment
from game.replay.replay import Replay, record
from game.replay.resimulate import rerun
from game.rules.battle import Battle
from game.rules.foresight import look_ahead
from game.rules.protocol.commands import Command, Hold
from game.rules.report.recorder import EventRecorder

_BUDGET = 120_000  # Ticks to play in all,
_BUDGET_WITHOUT_A_WIN = 210_000  # and the most, while there is still no answer.
_LONGEST_LINE = 36_000  # A line that has not won in ten minutes is given up.
_SLICE = 20


@dataclass(frozen=True)
class Win:
    moment: Moment
    order: Command  # To give in place of the moment's own.
    end: Battle  # Won. Its inputs are the proof.

    def replay(self, words: Words) -> Replay:
        recorder = EventRecorder()
        match = rerun(self.end.ruleset, self.end.setup, self.end.inputs, recorder)
        match.skip(self.end.tick)
        return record(match.battle, recorder.events, words)


class Review:
    def __init__(self, moments: Sequence[Moment], nobody_lost: bool = False) -> None:
        """With `nobody_lost`, a hero who has fallen, or is foreseen to, is given up only if nothing else wins."""
        self.moments = moments
        self.win: Win | None = None  # The latest so far.
        self.trying: Moment | None = None
        self.done = False
        self.nobody_lost = nobody_lost  # Until that has been given up.
        self._played = 0
        self._untried: dict[int, list[Command]] = {}  # By a moment's tick, the most promising first.
        self._slices = self._search_whole_party_first() if nobody_lost else self._search(moments)

    def work(self) -> None:
        """Do one slice."""
        try:
            next(self._slices)
        except StopIteration:
            self.done = True

    def finish(self) -> Win | None:
        while not self.done:
            self.work()
        return self.win

    def _search_whole_party_first(self) -> Iterator[None]:
        yield from self._search([each for each in self.moments if each.nobody_lost])
        if self.win is None:
            self.nobody_lost, self._played, self._untried = False, 0, {}
            yield from self._search(self.moments)

    def _search(self, moments: Sequence[Moment]) -> Iterator[None]:
        latest_first = moments[::-1]
        # Strides that double reach a fight that was lost early before the budget can run out.
        for doubling in count():
            if self.win or self._spent or 2**doubling > 2 * len(moments) - 1:
                break
            yield from self._try_next_order(latest_first[min(2**doubling, len(moments)) - 1])
        # Then every later moment gets its best order, then its second best, and so on.
        while hopes := [each for each in latest_first if self._may_better(each)]:
            for moment in hopes:
                if self._spent:
                    return
                if self._may_better(moment):
                    yield from self._try_next_order(moment)

    @property
    def _spent(self) -> bool:
        return self._played >= (_BUDGET if self.win else _BUDGET_WITHOUT_A_WIN)

    def _may_better(self, moment: Moment) -> bool:
        later = self.win is None or moment.tick > self.win.moment.tick
        return later and self._untried.get(moment.tick) != []

    def _try_next_order(self, moment: Moment) -> Iterator[None]:
        self.trying = moment
        if moment.tick not in self._untried:
            given = [replace(order, rule=None) for order in moment.orders]
            ranking = rank_orders(moment.battle.state, moment.battle.fighters[moment.hero])
            self._untried[moment.tick] = [order for _, order in ranking if order not in given]
            yield
        if not self._untried[moment.tick]:
            return
        order, battle = self._untried[moment.tick].pop(0), moment.battle.fork()
        future = look_ahead(battle.state)
        to_save = [hero for hero in battle.state.roster.heroes if self.nobody_lost and hero.number in future.falls]
        if battle.held:
            battle.submit(Hold(False))
        battle.submit(order)
        match = Match(battle, [party_bot(battle, "seer")])
        while not battle.outcome and battle.tick < moment.tick + _LONGEST_LINE:
            match.skip(battle.tick + _SLICE)
            self._played += _SLICE
            yield
            if battle.clock <= future.end.clock + _SLICE and not all(hero.life for hero in to_save):
                return
        if battle.outcome == "victory":
            while not battle.ended:
                battle.skip(battle.tick + _LONGEST_LINE)
            self.win = Win(moment, order, battle)
