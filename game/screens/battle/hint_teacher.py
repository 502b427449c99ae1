"""Which lesson comes now, if any: one in a fight, or two if the second cannot wait, and each once for a player."""

from game.packs.content import Content
from game.rules.battle import Battle
from game.rules.protocol.commands import Command
from game.screens.battle.battle_view import BattleView
from game.screens.battle.command_menu import PANEL
from game.screens.battle.hint_advice import Adviser, harm
from game.screens.battle.hint_situation import Cue, Situation
from game.screens.battle.hint_triggers import (
    AVERT,
    DEFEAT,
    LESSONS,
    PATIENCE,
    PENDING,
    Lesson,
    Need,
    first_menu,
    the_boss,
)
from game.screens.battle.hints import HintScreen
from game.screens.battle.party_input import PartyInput
from game.shell.app import App
from game.stage.future import Future
from game.stage.hud.headlines import OPENING_TICKS
from game.stage.hud.omens import AVERTED_TICKS

SETTLED = 14  # Ticks for a flash to fade, so that the frozen picture is a clear one.
MOST_IN_A_FIGHT = 2
WORK_A_TICK = 32  # For previews: six in a small fight, and two in a crowd. A lesson that cannot wait has double.


class Teacher:
    """It lasts through every attempt at one fight."""

    def __init__(self, app: App, content: Content, encounter_name: str) -> None:
        self._app = app
        self._own: Lesson | None = None  # The encounter's own hint, which is shown whenever it is met.
        encounter = content.encounters.get(encounter_name)
        hint = encounter.hint if encounter else None
        self._named = next((lesson for lesson in LESSONS if lesson.name == hint), None)
        if encounter and hint and app.words.has(f"hints.{hint}.text") and not self._named:
            boss = any(content.fighters[enemy].boss for enemy in encounter.enemies)
            self._own = Lesson(hint, the_boss if boss else first_menu, Need.NOW)
        self._has_own = self._own is not None
        self._taught = 0  # Not counting its own hint.
        self._owes_praise = False
        self.begin_attempt()

    def repeat_nothing(self) -> None:
        """For a fight that a player meets again and again."""
        if self._own and self._own.name in self._app.settings.lessons_seen:
            self._own, self._has_own = None, False

    def begin_attempt(self) -> None:
        self._looked_at: object = None
        self._unfinished: tuple[object, Adviser] | None = None  # The last tick's adviser, and what it holds for.
        self._orders_at_last_lesson: int | None = None
        self._before: tuple[int, Future] | None = None  # The inputs and the future, as of the last tick.

    def hint_due(self, battle: Battle, view: BattleView, party_input: PartyInput, by_hand: bool) -> HintScreen | None:
        """Call this after each tick. A lesson comes while a hero's menu is open, and leaves the menu as it is."""
        self._praise_an_averted_blow(battle, view)
        menu, index = party_input.open, view.event_index
        unfinished, self._unfinished = self._unfinished, None
        if by_hand and menu and not menu.picking:
            lessons = self._lessons(battle)
        else:  # A boss's advice waits for no menu: it comes before the first order, and under auto-battle too.
            lessons = [self._own] if self._own and self._own.cue is the_boss else []
        held = battle.held or self._app.settings.mode == "full_wait"  # Then waiting costs the player nothing.
        if lessons and held and _is_moving(view):
            lessons = [lesson for lesson in lessons if lesson.name == PENDING or lesson is self._own]
        # Previews are dear, so the same situation is looked at only once.
        key = index.future(view.tick), len(index.events), menu, len(lessons)
        if not lessons or battle.outcome or key == self._looked_at or not _is_calm(view):
            return None
        self._looked_at = key
        moment = index.future(view.tick), len(battle.inputs)
        adviser = unfinished[1] if unfinished and unfinished[0] == moment else Adviser(battle)
        adviser.begin_tick()
        now = Situation(battle, view, menu, adviser)
        for lesson in lessons:
            if lesson.need is Need.SOMETIME and now.outlook.falling:
                continue  # With a hero about to fall, it would only distract.
            adviser.allowed = WORK_A_TICK * (2 if lesson.need is Need.NOW else 1)
            cue = lesson.cue(now)
            if adviser.out_of_time:
                self._looked_at, self._unfinished = None, (moment, adviser)
                return None
            if cue:
                self._looked_at, self._orders_at_last_lesson = None, _orders(battle)
                if lesson.name == AVERT:
                    self._owes_praise, self._before = True, (_orders(battle), now.future)
                if lesson is self._own:
                    self._own = None
                else:
                    self._taught += 1
                return self._screen(lesson.name, cue, now)
        return None

    def hint_on_defeat(self) -> HintScreen | None:
        if DEFEAT in self._app.settings.lessons_seen:
            return None
        self._remember(DEFEAT)
        return HintScreen(self._app, DEFEAT, [])

    def _lessons(self, battle: Battle) -> list[Lesson]:
        """Those whose turn it may be. A place is kept for the encounter's hint, which need wait for no other."""
        seen = self._app.settings.lessons_seen
        named = self._named if self._named and self._named.name not in seen else None
        taken = self._taught + self._has_own + (named is not None)
        room = {
            Need.NOW: taken < MOST_IN_A_FIGHT,
            Need.CHANCE: not (self._taught or named),
            Need.SOMETIME: not taken and battle.clock >= PATIENCE,
        }
        due = [
            lesson
            for lesson in LESSONS
            if lesson.name not in seen and (lesson is named or (room[lesson.need] and lesson.after in (None, *seen)))
        ]
        due = [self._own, *due] if self._own else due
        if self._orders_at_last_lesson == _orders(battle):
            # The last lesson is put to use first. But the first fight's blow may not come again.
            return [lesson for lesson in due if lesson.name == AVERT]
        return due

    def _praise_an_averted_blow(self, battle: Battle, view: BattleView) -> None:
        """Once, after that lesson, and without stopping the fight."""
        if not self._owes_praise:
            return
        party, now = view.event_index.party, (_orders(battle), view.event_index.future(view.tick))
        (orders, before), self._before = self._before or now, now
        if now[0] > orders and (saved := harm(before, party) - harm(now[1], party)) > 0:
            self._owes_praise = False
            self._app.toast(self._app.words.say("hints.life_saved", amount=saved))

    def _screen(self, name: str, cue: Cue, now: Situation) -> HintScreen:
        words, view, spots, remark = self._app.words, now.view, list(cue.spots), ""
        self._remember(name)
        if cue.enemy is not None:
            body, chip = now.body(cue.enemy), view.stage.chip(cue.enemy, view.tick)
            spots.insert(0, body.union(chip.inflate(6, 6)) if chip else body)
        if order := cue.order:
            move = words.name(order.name)
            if order.target is not None:
                move = words.say("hints.aimed", move=move, target=view.label(order.target))
            remark = words.say("hints.try_it", hero=view.label(order.actor), move=move)
            spots.append(now.way_to(order))
        fighters = [*map(view.bounds, now.outlook.standing), *(row.box for row in view.stage.rows.values()), PANEL]
        return HintScreen(self._app, name, spots, remark, order, view.stage.chip_boxes(view.tick), fighters)

    def _remember(self, name: str) -> None:
        if name not in (seen := self._app.settings.lessons_seen):
            self._app.change_settings(lessons_seen=(*seen, name))


def _orders(battle: Battle) -> int:
    """How many the party has given."""
    party = {each.number for each in battle.state.roster.party}
    return sum(isinstance(each.order, Command) and each.order.actor in party for each in battle.inputs)


def _is_moving(view: BattleView) -> bool:
    """An action is being played, or its numbers or the news of a life saved are still in the air."""
    index, tick = view.event_index, view.tick
    fates = filter(None, (index.foreseen_life(slot, tick) for slot in index.party))
    cheering = any(fate.averted and tick - fate.tick < AVERTED_TICKS for fate in fates)
    return cheering or bool(index.actions(tick) or view.stage.popups.at(tick))


def _is_calm(view: BattleView) -> bool:
    index, tick = view.event_index, view.tick
    if tick < OPENING_TICKS or view.stage.speaking(tick):
        return False
    return not any(index.landed(joined.fighter, tick - SETTLED, tick) for joined in index.roster)
