"""What chips look like: a coming blow, and the warning beside a hero who is hit next or will fall."""

from dataclasses import dataclass

import pygame

from game.packs.translations import Words
from game.rules.spec.moves import Move
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import clear_surface
from game.shell.colours import Colour
from game.shell.text import Font
from game.stage.frame_state import FrameState
from game.stage.hud.figures import HEIGHT, LIVES, MOST_FIGURES, FigureRenderer, side_by_side, struck_out
from game.stage.outlook import Outlook, ShownBlow

BANK = "bank"
WIDEST_NAME = 130
HELP_WIDTH = 104
MOST_HELP_LINES = 4
WIDEST_BRIEF_HEADING = 72
BRIEF_FIGURES = 2  # To a line.


@dataclass(frozen=True, slots=True)
class HeroWarning:
    hero: int
    next_hit: int  # The size of the next hit, if it is theirs.
    fate: str  # A line of `stage.ahead`, or nothing.
    felled_by: int | str = ""  # A fighter or an effect.

    @property
    def trim(self) -> Colour:
        return colours.MINT if self.fate == "will_live" else colours.RED if self.fate else colours.GOLD


def warning_for(outlook: Outlook, slot: int, doomed: bool) -> HeroWarning | None:
    figures = outlook.next_hit.figures if outlook.next_hit else ()
    damage = max(0, -sum(each.after.life for each in figures if each.fighter == slot and each.after))
    if doomed:
        return HeroWarning(slot, 0, "falls_now")
    if slot in outlook.falling:
        cause = outlook.felled_by(slot)
        if cause is outlook.next_hit:
            return HeroWarning(slot, damage, "fatal_next")
        by = cause if isinstance(cause, str) else cause.fighter
        return HeroWarning(slot, damage, "falls_later" if damage else "will_fall", by)
    if slot in outlook.spared:
        return HeroWarning(slot, damage, "will_live")
    return HeroWarning(slot, damage, "") if damage else None


def trim_of(state: FrameState, blow: ShownBlow) -> Colour:
    """Gold, or anything like it, is kept for the next hit."""
    if blow.stopped:
        return colours.ICE
    if not set(blow.felled).isdisjoint(state.outlook.falling):
        return colours.RED
    if state.fighters[blow.fighter].joined.side == "party":
        return colours.TEAL
    return colours.GOLD if blow == state.outlook.next_hit else colours.BLUE


class ChipPictures:
    def __init__(self, art: Art, words: Words, figures: FigureRenderer) -> None:
        self._art, self._words, self._figures = art, words, figures

    def blow(self, blow: ShownBlow, trim: Colour, is_next: bool, brief: bool, tick: int) -> pygame.Surface:
        """One that an order would stop stands over the one that would take its place.

        A `brief` one is narrow. It keeps every number, face and icon, and drops the words that pointing at it gives.
        """
        plate = self._blow(blow, trim, is_next, brief, tick)
        if not blow.replaces:
            return plate
        return _stacked([self._blow(blow.replaces, colours.ICE, False, brief, tick), plate])

    def signed(self, picture: pygame.Surface, slot: int, tick: int) -> pygame.Surface:
        """With its fighter's face before it, for a chip whose place does not say whose it is."""
        return side_by_side([self._figures.face(slot, tick), picture], 0)

    def _blow(self, blow: ShownBlow, trim: Colour, is_next: bool, brief: bool, tick: int) -> pygame.Surface:
        figures, say, heading = self._figures, self._words.say, ""
        if blow.count > 1:
            parts = [figures.face(blow.fighter, tick, lettered=False)]
            parts.append(figures.word(say("stage.ahead.total"), colours.DETAIL, Font.SMALL))
            heading = say("stage.ahead.blows", count=blow.count)
        elif blow.move == BANK:
            parts = [figures.move_icon(BANK), figures.word(say("stage.ahead.bank"), colours.DETAIL, Font.SMALL)]
        else:
            parts = [
                figures.icon("lock" if blow.steadfast else "windup") if blow.winds_up else figures.move_icon(blow.move)
            ]
            heading = self._title(blow, is_next, brief, trim == colours.TEAL)
        unnumbered = trim != colours.TEAL and _has_no_number(blow)  # A hero's wind-up never has one.
        move = figures.move(blow.move)
        if unnumbered and blow.figures and blow.due is not None and move and move.hurts:  # A barrier takes it all.
            parts.append(figures.word("0", colours.WHITE, Font.BOLD))
        if blow.figures:
            strips = figures.strips(blow.figures, tick, BRIEF_FIGURES if brief else MOST_FIGURES)
            parts.append(strips[0] if len(strips) == 1 else _stacked(strips, gap=1))
        # An effect's name is how its icon is learnt.
        if not (brief or unnumbered) and blow.count == 1 and (effect := _only_effect(blow)):
            parts.append(figures.word(self._words.name(effect), colours.LILAC, Font.SMALL))
        if blow.stopped and (blow.gone or not blow.figures):
            parts.append(figures.word(say(f"stage.ahead.{blow.gone or 'stopped'}"), colours.ICE, Font.SMALL))
        if move and blow.count == 1 and _may_steal(blow, move):
            parts += [figures.icon("item"), figures.word(say("stage.ahead.steals"), colours.YELLOW, Font.SMALL)]
        if blow.hits_nobody:
            parts.append(figures.word(say("stage.ahead.hits_nobody"), colours.MINT, Font.SMALL))
        row = side_by_side(parts, 2)
        if unnumbered and not brief and not (move and move.hurts):
            lines = self._art.text.wrap(self._words.help(blow.move), HELP_WIDTH, Font.SMALL)[:MOST_HELP_LINES]
            row = _stacked([row, *(figures.word(line, colours.CREAM, Font.SMALL) for line in lines)])
        name = self._heading(heading, trim) if heading else None
        if name and blow.stopped:
            name = struck_out(name)
        return _plate(row, name, trim, with_track=blow.winds_up)

    def _title(self, blow: ShownBlow, is_next: bool, brief: bool, friendly: bool) -> str:
        say, name = self._words.say, self._words.name(blow.move)
        if blow.row:
            name = say(f"stage.popup.{blow.row}_row") if brief else say(f"stage.ahead.{blow.row}_row", move=name)
        if blow.replaces:
            return say("stage.ahead.instead", what=name)
        if is_next and not blow.row:
            title = say("stage.ahead.next", what=name)
            too_wide = brief and self._art.text.measure(title, Font.SMALL) > WIDEST_BRIEF_HEADING
            return say("stage.ahead.hit_next") if too_wide else title
        icon_says_it = blow.move == "attack" or (brief and friendly and not blow.winds_up)
        return "" if icon_says_it and not blow.row else name

    def warning(self, warning: HeroWarning, tick: int) -> pygame.Surface:
        """A fall, or one averted, matters more than the next hit. The timeline has that too."""
        figures, fate, cause = self._figures, warning.fate, warning.felled_by
        face, skull = figures.face(warning.hero, tick), figures.icon("doomed")
        hit = [figures.word(str(warning.next_hit), colours.WHITE, Font.BOLD), face]
        if not fate:
            return self._titled("hit_next", hit, warning.trim)
        if fate == "fatal_next":
            return self._titled(fate, [*hit, skull], warning.trim)
        parts = [face, figures.icon(LIVES) if fate == "will_live" else skull]
        if cause != "":
            by = figures.effect_icon(cause) if isinstance(cause, str) else figures.face(cause, tick)
            parts = [by, figures.arrow(), *parts]
        return self._titled(fate, parts, warning.trim)

    def _titled(self, line: str, parts: list[pygame.Surface], trim: Colour) -> pygame.Surface:
        return _plate(side_by_side(parts), self._heading(self._words.say(f"stage.ahead.{line}"), trim), trim)

    def _heading(self, text: str, trim: Colour) -> pygame.Surface:
        tone = colours.mix(trim, colours.WHITE, 0.7)
        return self._figures.word(self._art.text.fit(text, WIDEST_NAME, Font.SMALL), tone, Font.SMALL)


def _only_effect(blow: ShownBlow) -> str | None:
    after = blow.figures[0].after if len(blow.figures) == 1 else None
    return after.effects[0] if after and len(after.effects) == 1 and not after.falls else None


def _may_steal(blow: ShownBlow, move: Move) -> bool:
    """A theft is not among what is foreseen, so this goes by the move."""
    reaches = any(each.after and not each.after.missed for each in blow.figures)
    return reaches and any(operation.do == "steal" for operation in move.do)


def _has_no_number(blow: ShownBlow) -> bool:
    if blow.count > 1 or blow.stopped or blow.hits_nobody or blow.move == BANK:
        return False
    return not any(each and (each.life or each.missed) for _, *both in blow.figures for each in both)


def _stacked(plates: list[pygame.Surface], gap: int = 0) -> pygame.Surface:
    size = max(plate.width for plate in plates), sum(plate.height + gap for plate in plates) - gap
    stack, top = clear_surface(size), 0
    for plate in plates:
        top = stack.blit(plate, ((stack.width - plate.width) // 2, top)).bottom + gap
    return stack


def _plate(row: pygame.Surface, name: pygame.Surface | None, trim: Colour, with_track: bool = False) -> pygame.Surface:
    top, height = 11 if name else 3, max(HEIGHT, row.height)
    plate = clear_surface((max(row.width, name.width if name else 0) + 8, top + height + (6 if with_track else 3)))
    box = plate.get_rect()
    pygame.draw.rect(plate, colours.INK, box, border_radius=3)
    ground = colours.mix(colours.INK, colours.BLOOD, 0.75) if trim == colours.RED else colours.NIGHT
    pygame.draw.rect(plate, ground, box.inflate(-2, -2), border_radius=2)
    pygame.draw.rect(plate, trim, box.inflate(-2, -2), 1, border_radius=2)
    if name:
        plate.blit(name, name.get_rect(midtop=(box.centerx, 2)))
    plate.blit(row, row.get_rect(center=(box.centerx, top + height // 2)))
    if with_track:
        plate.fill(colours.IRON, (3, box.bottom - 5, box.width - 6, 2))
    return plate
