"""Starting a battle, moving it on, forking it and saving it."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from game.api.views import BattleView, FighterView, view_of
from game.choosers import match as driver
from game.choosers.bot import Bot, Policy
from game.choosers.policies import party_bot
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.packs.translations import load_words
from game.replay.file import save_replay
from game.replay.replay import record
from game.rules.battle import Battle
from game.rules.protocol.commands import Command
from game.rules.protocol.events import Event, Outcome
from game.rules.report.recorder import EventRecorder
from game.rules.resolve.refusal import Refusal
from game.rules.state.fighter import Fighter

# It is asked when a fighter can act. It returns their order, or None to wait for another point.
ChooserFunction = Callable[[BattleView, FighterView], Command | None]


class OrderRefused(ValueError):
    def __init__(self, order: Command, reason: Refusal) -> None:
        super().__init__(f"{order} is refused: {reason.value}")
        self.order = order
        self.reason = reason


class Match(BattleView):
    """A battle with those who play it. `start` and `fork` make one."""

    def __init__(self, match: driver.Match, pack_files: PackFiles, earlier: tuple[Event, ...] = ()) -> None:
        super().__init__(match.battle)
        assert isinstance(match.battle.listener, EventRecorder)
        self._match = match
        self._recorder = match.battle.listener
        self._pack_files = pack_files
        self._earlier = earlier  # The events before the fork, which a replay needs too.

    @property
    def events(self) -> list[Event]:
        """The list grows as the battle goes on. A fork's starts at the fork."""
        return self._recorder.events

    def step(self) -> list[Event]:
        """Play one tick, and return its events."""
        known = len(self.events)
        self.run(until=self.tick + 1)
        return self.events[known:]

    def run(self, until: int | None = None) -> Outcome | None:
        """Play up to a tick, or else to the end. A battle that will not end is called off after half an hour."""
        if until is None:
            self._match.play_out()
        else:
            self._match.skip(operator.index(until))
        return self.outcome

    def submit(self, order: Command) -> None:
        """Give an order now. Raises OrderRefused, and then nothing has changed."""
        if reason := self._battle.submit(order):
            raise OrderRefused(order, reason)

    def fork(self) -> "Match":
        """A match that would play on exactly as this one will. Only chooser functions are shared."""
        return Match(self._match.fork(), self._pack_files, (*self._earlier, *self.events))

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Write the battle so far, from its first tick. Raises BadInput rather than replace a file of another kind."""
        words = load_words(self._pack_files, "en")
        save_replay(record(self._battle, [*self._earlier, *self.events], words), Path(path))


def start(
    encounter: str,
    *,
    seed: int = 0,
    packs: Iterable[str | PathLike[str]] = (),
    difficulty: str = "normal",
    policy: str | ChooserFunction | None = "tactics",
    enemies: ChooserFunction | None = None,
) -> Match:
    """Start an encounter with the party that it is tuned for. Raises BadInput for a bad name or a faulty pack.

    `policy` plays the party: a bot's name, a function, or None if every order will come through `submit`.
    `enemies` plays the enemies in place of their tactics. They then declare no intents.
    """
    if isinstance(packs, str):
        raise TypeError(f"`packs` is a list: write packs=[{packs!r}]")
    seed = operator.index(seed)  # Anything else would play, but give a replay that cannot be run again.
    pack_files = PackFiles.with_packs(Path(pack) for pack in packs)
    content = load_content(pack_files)
    if difficulty not in content.difficulties:
        raise BadInput(f"There is no difficulty {difficulty!r}. Try one of: {', '.join(content.difficulties)}.")
    setup = replace(build_setup(content, encounter, seed, difficulty), enemies_take_orders=enemies is not None)
    battle = Battle(content, setup, EventRecorder())
    bots = []
    if isinstance(policy, str):
        try:
            bots.append(party_bot(battle, policy))
        except KeyError:
            raise BadInput(f"There is no policy {policy!r}.") from None
    elif policy:
        bots.append(Bot(battle, _as_policy(policy)))
    if enemies:
        bots.append(Bot(battle, _as_policy(enemies), "enemy"))
    return Match(driver.Match(battle, bots), pack_files)


def _as_policy(choose: ChooserFunction) -> Policy:
    def policy(battle: Battle, fighter: Fighter) -> Command | None:
        order = choose(BattleView(battle), view_of(fighter, battle.clock))
        if order and (reason := battle.refusal(order)):  # Passed over, it would be asked for again and again.
            raise OrderRefused(order, reason)
        return order

    return policy
