"""Which lesson comes now, if any: one at a time, spaced out, and each once for a player."""

from game.packs.content import Content
from game.rules.battle import Battle
from game.rules.protocol.commands import Command
from game.screens.battle.battle_view import BattleView
from game.screens.battle.hint_situation import Cue, Situation
from game.screens.battle.hint_triggers import AT_LEISURE, AT_ONCE, DEFEAT, LESSONS, Lesson, boss_windup, first_menu
from game.screens.battle.hints import HintScreen
from game.screens.battle.party_input import PartyInput
from game.shell.app import App
from game.stage.future import Future
from game.stage.hud.headlines import OPENING_TICKS

SETTLED = 14  # Ticks for a flash to fade, so that the frozen picture is a clear one.
MOST_IN_A_FIGHT = 4  # Beyond this, only the lessons that cannot wait are taught.


class Teacher:
    """It lasts through every attempt at one fight."""

    def __init__(self, app: App, content: Content, encounter_name: str) -> None:
        self._app = app
        self._own: Lesson | None = None  # The encounter's own hint, which is shown whenever it is met.
        encounter = content.encounters.get(encounter_name)
        self._named = hint = encounter.hint if encounter else None
        if encounter and hint and app.words.has(f"hints.{hint}.text") and all(hint != each.name for each in LESSONS):
            boss = any(content.fighters[enemy].boss for enemy in encounter.enemies)
            self._own = Lesson(hint, boss_windup if boss else first_menu, AT_ONCE, after=None)
        self._taught = 0
        self.begin_attempt()

    def repeat_nothing(self) -> None:
        """For a fight that a player meets again and again."""
        if self._own and self._own.name in self._app.settings.lessons_seen:
            self._own = None

    def begin_attempt(self) -> None:
        self._last_lesson = -AT_LEISURE
        self._looked_at: object = None
        self._before: tuple[int, Future] | None = None  # The inputs and the future, as of the last tick.
        self._life_saved = 0

    def hint_due(self, battle: Battle, view: BattleView, party_input: PartyInput, by_hand: bool) -> HintScreen | None:
        """Call this after each tick. If the lesson has an order to try, its hero's menu is opened on it."""
        lessons = self._lessons(battle.clock) if by_hand else []
        self._note_life_saved(battle, view)
        if not (lessons or self._own) or battle.outcome or not _is_calm(view):
            return None
        menu, index = party_input.open, view.event_index
        # Previews are dear, so the same situation is looked at only once.
        key = index.future(view.tick), len(index.events), menu, menu and (menu.order, menu.picking), len(lessons)
        if key == self._looked_at:
            return None
        self._looked_at = key
        now = Situation(battle, view, menu, self._life_saved)
        for lesson in (*lessons, self._own):
            if lesson and (cue := lesson.cue(now)):
                if now.outlook.falling and lesson.gap == AT_LEISURE and cue.order is None:
                    continue  # With a hero about to fall, it would only distract.
                self._last_lesson, self._taught, self._looked_at = battle.clock, self._taught + 1, None
                if lesson is self._own:
                    self._own = None
                return self._screen(lesson.name, cue, now, party_input)
        return None

    def hint_on_defeat(self) -> HintScreen | None:
        if DEFEAT in self._app.settings.lessons_seen:
            return None
        self._remember(DEFEAT)
        return HintScreen(self._app, DEFEAT, [])

    def _lessons(self, clock: int) -> list[Lesson]:
        """Those whose turn it may be. One that the encounter names need not wait for room."""
        seen, room = self._app.settings.lessons_seen, self._taught < MOST_IN_A_FIGHT
        return [
            lesson
            for lesson in LESSONS
            if lesson.name not in seen and clock - self._last_lesson >= lesson.gap
            if lesson.name == self._named or (lesson.after in (None, *seen) and (room or lesson.gap < AT_LEISURE))
        ]

    def _note_life_saved(self, battle: Battle, view: BattleView) -> None:
        """An order averts something if the enemies' blows shrink and the party is left with more."""
        party, future = view.event_index.party, view.event_index.future(view.tick)
        (count, before), self._before = self._before or (len(battle.inputs), future), (len(battle.inputs), future)
        if any(isinstance(each.order, Command) for each in battle.inputs[count:]):
            gained = sum(future.life.get(slot, 0) - before.life.get(slot, 0) for slot in party)
            self._life_saved = max(self._life_saved, min(gained, _harm(before, party) - _harm(future, party)))

    def _screen(self, name: str, cue: Cue, now: Situation, party_input: PartyInput) -> HintScreen:
        words, view, spots, remark = self._app.words, now.view, list(cue.spots), ""
        self._remember(name)
        if order := cue.order:
            party_input.suggest(order)
            remark = words.say("hints.try_it", hero=view.label(order.actor), move=words.name(order.name))
        elif name == "first_averted":
            remark = words.say("hints.life_saved", amount=now.life_saved)
        if cue.enemy is not None:
            preview = party_input.open.preview() if party_input.open else None
            body, chip = now.body(cue.enemy), view.stage.chip(cue.enemy, view.tick, preview)
            spots.insert(0, body.union(chip.inflate(6, 6)) if chip else body)
        return HintScreen(self._app, name, spots, remark)

    def _remember(self, name: str) -> None:
        if name not in (seen := self._app.settings.lessons_seen):
            self._app.change_settings(lessons_seen=(*seen, name))


def _is_calm(view: BattleView) -> bool:
    index, tick = view.event_index, view.tick
    if tick < OPENING_TICKS or view.stage.speaking(tick):
        return False
    return not any(index.landed(joined.fighter, tick - SETTLED, tick) for joined in index.roster)


def _harm(future: Future, party: list[int]) -> int:
    changes = (change for blow in future.blows.values() for change in blow.changes if change.fighter in party)
    return sum(change.overkill - change.life for change in changes if change.life < 0)
