"""Numbers and words over whoever an entry lands on. Each takes room that no other has."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.canvas import faded
from game.shell.text import Font
from game.stage.easing import hop, share
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement
from game.stage.hud.bars import effect_icon
from game.stage.hud.labels import Label, LabelRenderer
from game.stage.hud.placement import find_free_space, nearest_first
from game.stage.layout import AIR, CRAWL
from game.stage.tracks import Spans

POPUP_TICKS = 48
FADE_TICKS = 8
GAP = 7  # Between neighbours, so that a 6 beside a 4 is not read as 64.
LARGE_DAMAGE = 50  # Or a quarter of the target's life.
MOST_NAMED = 4  # With more targets than this, there is room only for numbers and the loudest marks.
CHIP_ROOM = (72, 36)  # Over an enemy's head.
_OFFSETS = nearest_first(range(-96, 97, 12), range(-70, 50, 7))
_ANSWER_ICONS = {"delay": "slow", "hasten": "haste", "challenge": "cover", "misdirect": "counter"}
_MARKS = {
    "break": colours.EMBER,
    "cancel": colours.ICE,
    "critical": colours.RED,
    "counter": colours.LILAC,
    "cover": colours.TEAL,
    "chain": colours.GOLD,
    "weak": colours.GREEN,
    "resisted": colours.GREY,
    "guarded": colours.STEEL,
}


@dataclass(slots=True)
class Popup:
    label: Label
    fighter: int
    box: pygame.Rect
    start: int
    until: int  # Brought forward, never into the past, if a newer one needs the room.


class Popups:
    def __init__(
        self,
        labels: LabelRenderer,
        words: Words,
        content: Content,
        event_index: EventIndex,
        movement: Movement,
    ) -> None:
        self._labels = labels
        self._words = words
        self._content = content
        self._event_index = event_index
        self._movement = movement
        self._popups: Spans[Popup] = Spans()

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.Landed):
            for label in self._labels_for(event):
                self._place(label, event.fighter, event.tick)

    def at(self, tick: int) -> list[Popup]:
        return [popup for popup in self._popups.at(tick) if tick < popup.until]

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        for popup in self.at(tick):
            age, picture = tick - popup.start, self._labels.picture(popup.label)
            fading = share(age - POPUP_TICKS + FADE_TICKS, FADE_TICKS)
            bounce = 7 * hop(share(age + 1, 10)) + 2 * hop(share(age - 9, 6))
            if fading:
                picture = faded(picture, round(255 * (1 - fading)))
            canvas.blit(picture, self.box(popup, tick).move(0, -round(bounce + fading * 4)))

    def box(self, popup: Popup, tick: int) -> pygame.Rect:
        """A popup goes along with its fighter, or it would be left over empty floor."""
        position = self._movement.aim_position
        then, now = position(popup.fighter, popup.start).feet, position(popup.fighter, tick).feet
        return popup.box.move(now[0] - then[0], now[1] - then[1]).clamp(AIR)

    def _place(self, label: Label, slot: int, tick: int) -> None:
        body = self._movement.body(slot, tick)
        wanted = pygame.Rect((0, 0), self._labels.size(label))
        # On the far side from the blow, and no higher than a tall enemy's chest.
        wanted.midbottom = body.centerx - self._movement.facings[slot] * 4, max(body.top + 4, body.bottom - 84)
        others = self.at(tick)
        if label.font is Font.BODY and any((each.fighter, each.label) == (slot, label) for each in others):
            return  # The same word is still showing.
        taken = [CRAWL, *(popup.box.inflate(2 * GAP, 0) for popup in others)]
        if self._event_index.intent(slot, tick) and not self._event_index.crowded(tick):
            taken.append(pygame.Rect((0, 0), CHIP_ROOM).move_to(midbottom=(body.centerx, body.top - 4)))
            wanted.top = max(wanted.top, body.top - 4)
        if label.plate or label.font is Font.BODY:  # A number may lie over its fighter, but a plate would hide them.
            taken.append(body.inflate(-4, -4))
        box = find_free_space(wanted, _OFFSETS, taken, AIR)
        if box is None:
            near = [popup for popup in others if popup.box.colliderect(wanted.inflate(60, 60))]
            box = (wanted.move_to(center=near[0].box.center) if near else wanted).clamp(AIR)
            for popup in others:
                if popup.box.colliderect(box):
                    popup.until = tick
        self._popups.add(tick, tick, tick + POPUP_TICKS, Popup(label, slot, box, tick, tick + POPUP_TICKS))

    def _labels_for(self, landed: ev.Landed) -> Iterator[Label]:
        say = self._words.say
        few = len(self._event_index.action(landed.action).targets) <= MOST_NAMED
        effect = self._content.effects.get(landed.thing)
        icon = effect_icon(self._content, landed.thing)
        match landed.kind:
            case "hit":
                yield from self._hit(landed, few)
            case "harm":
                yield Label(str(-landed.life), colours.EMBER, Font.BOLD, icon)
            case "heal" | "revive":
                yield Label(f"+{landed.life}", colours.GREEN, Font.BOLD)
            case "mana" if landed.amount:
                yield Label(say("stage.mana", mana=f"{landed.amount:+}"), colours.LILAC, Font.BOLD)
            case "points" if landed.amount:
                yield Label(f"{landed.amount:+} ●", colours.GOLD)
            case "delay" | "hasten" | "challenge" | "misdirect" if few:
                yield Label(say(f"stage.popup.{landed.kind}"), colours.ICE, icon=_ANSWER_ICONS[landed.kind])
            case "resist" if few:
                resisted = icon if effect else _ANSWER_ICONS.get(landed.thing, "lock")
                yield Label(say("stage.popup.resist"), colours.STEEL, icon=resisted)
            case "row" if few:
                yield Label(say(f"stage.popup.{landed.status.row}_row"), colours.STEEL)
            case "steal" if not landed.thing:
                yield Label(say("stage.popup.nothing"), colours.STEEL)
            case "cancel" if "cancel" not in landed.marks and "break" not in landed.marks:
                yield Label(say("stage.mark.cancel"), _MARKS["cancel"], Font.BOLD, plate="cancel")
            case "barrier" if landed.amount:
                yield Label(f"+{landed.amount}", colours.ICE, Font.BOLD, "barrier")
            case "effect" if landed.amount and few:
                tone = colours.EMBER if effect and effect.harmful else colours.MINT
                yield Label(self._words.name(landed.thing), tone, icon=icon)
            case "cured" if landed.source in self._event_index.party and landed.fighter in self._event_index.enemies:
                pass  # A hero who takes her own mark off a foe has cured nobody.
            case "immune" | "cured" if few:
                yield Label(say(f"stage.popup.{landed.kind}"), colours.STEEL, icon=icon)
            case "miss":
                yield Label(say("stage.popup.miss"), colours.STEEL, Font.BOLD)
            case "guard" | "dazed":
                yield Label(say(f"stage.popup.{landed.kind}"), colours.STEEL)
            case "steal" if landed.thing:
                goods = self._content.items.get(landed.thing) or self._content.gear.get(landed.thing)
                yield Label(self._words.name(landed.thing), colours.YELLOW, icon=goods.icon if goods else "item")
            case "summoned" | "dismissed":
                pass  # They are seen to come or go.
            case _ if landed.life > 0:
                yield Label(f"+{landed.life}", colours.GREEN, Font.BOLD)
            case _ if landed.life < 0:
                yield Label(str(-landed.life), colours.EMBER, Font.BOLD)
        for mark, colour in _MARKS.items():
            loud = mark in ("break", "cancel")
            if mark in landed.marks and (few or loud):
                yield Label(say(f"stage.mark.{mark}"), colour, Font.BOLD if loud else Font.BODY, plate=mark)

    def _hit(self, landed: ev.Landed, few: bool) -> Iterator[Label]:
        if landed.life or not landed.amount:
            most = self._event_index.roster[landed.fighter].max_life
            large = "critical" in landed.marks or (few and -landed.life >= min(LARGE_DAMAGE, most / 4))
            tone = colours.RED if landed.fighter in self._event_index.party else colours.GOLD
            yield Label(str(self._event_index.overkill.of(landed) - landed.life), tone, Font.BOLD, large=large)
        if landed.amount:
            yield Label(self._words.say("stage.mark.barrier", amount=landed.amount), colours.ICE, plate="barrier")
