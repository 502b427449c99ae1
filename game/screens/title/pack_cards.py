"""What the Packs page knows of each pack, and how it shows one."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.installed import Identity
from game.packs.translations import ENGLISH, Words, read_text
from game.screens.title.logo import shrunk_to_fit
from game.screens.title.pack_trial import as_bad_input, try_title
from game.shell import colours
from game.shell.app import App
from game.shell.art import Art
from game.shell.canvas import load_image
from game.shell.lettering import brass_lettering
from game.shell.text import Font
from game.shell.window import TITLE

_LOGO_ROOM = (336, 96)
_TAGLINE = "title.tagline"


@dataclass
class Card:
    pack: Path | None  # None is the built-in game.
    identity: Identity
    logo: pygame.Surface | None = None
    fault: str | None = None
    tried: bool = False
    tagline: str = ""

    def try_out(self) -> None:
        """This takes a few tenths of a second, so the page does it while the player is idle."""
        self.tried = True
        if self.pack:
            try:
                with as_bad_input(self.pack):
                    try_title(PackFiles.with_packs([self.pack]))
            except BadInput as error:
                self.fault = str(error)


def built_in_card() -> Card:
    return Card(None, Identity(TITLE), Art(PackFiles()).image("ui/logo"), tried=True)


def card_of(app: App, pack: Path) -> Card:
    card = Card(pack, Identity(pack.name))
    try:
        with as_bad_input(pack):
            pack_files = PackFiles.with_packs([pack])
            own = PackFiles(pack_files.packs)
            card.identity = Identity.of(own.roots[-1])
            card.tagline = _tagline(own.roots[-1], app.words.language, card.identity)
            named = card.identity.manifest.logo if card.identity.manifest else None
            path = own.find(named or "assets/ui/logo.png")
            if path:
                card.logo = shrunk_to_fit(load_image(path), _LOGO_ROOM)
            else:
                card.logo = brass_lettering(app.art.text, card.identity.title, _LOGO_ROOM)
    except BadInput as error:
        card.fault, card.tried = str(error), True
    return card


def _tagline(root: Path, language: str, identity: Identity) -> str:
    """The line under the logo on the pack's title screen, if the pack has one of its own."""
    lines = {key: line for code in dict.fromkeys((ENGLISH, language)) for key, line in read_text(root, code)[0].items()}
    return Words(language, lines, identity.manifest).say(_TAGLINE) if _TAGLINE in lines else ""


def draw_card(canvas: pygame.Surface, app: App, card: Card, box: pygame.Rect) -> None:
    text, say, identity = app.art.text, app.words.say, card.identity
    top = box.y
    if not card.fault:  # Otherwise the cause has the room.
        stand = box.move_to(height=_LOGO_ROOM[1])
        if card.logo:
            canvas.blit(card.logo, card.logo.get_rect(center=stand.center))
        top = stand.bottom + 8
    version = say("packs.version", version=identity.version) if identity.version else ""
    right = text.draw(canvas, version, (box.right, top + 2), colours.DETAIL, width=box.width // 2, align="right").left
    text.draw(canvas, identity.title, (box.x, top), colours.GOLD, width=right - box.x - 6, font=Font.BOLD)
    below = pygame.Rect(box.x, top + 20, box.width, box.bottom - top - 20)
    if card.fault:
        text.paragraph(canvas, f"{say('packs.cannot_start')}\n{card.fault}", below, colours.EMBER)
    else:
        kind = "built_in" if card.pack is None else "game" if identity.manifest else "add_on"
        if card.tagline:
            line = text.draw(canvas, card.tagline, below.topleft, colours.CREAM, width=below.width)
            below = below.clip(below.move(0, line.height + 3))
        text.paragraph(canvas, say(f"packs.about.{kind}"), below, colours.DETAIL if card.tagline else colours.TEXT)
