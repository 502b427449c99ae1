"""What one step on the map does to a fighter: their effects act, and new ground refreshes them."""

from game.packs.content import Content
from game.rules import effects
from game.rules.changes import Changes
from game.rules.dice import SeededDice
from game.rules.fighter import Fighter
from game.rules.ledger import Entry
from game.rules.protocol.events import EntryKind, Mark
from game.world.run import Condition


class NonLethalChanges(Changes):
    """Nobody wants to lose a hero to a corridor."""

    ruleset: Content

    def hurt(
        self, target: Fighter, damage: int, kind: EntryKind, thing: str, absorbed: int = 0, marks: tuple[Mark, ...] = ()
    ) -> Entry:
        spare = max(0, target.life - self.ruleset.walking.least_life)
        return super().hurt(target, min(damage, spare), kind, thing, absorbed, marks)


def bleeds(content: Content, condition: Condition) -> bool:
    return any(content.effects[active.effect].bleeds for active in condition.effects)


def festers(content: Content, condition: Condition) -> bool:
    return any(content.effects[active.effect].festers for active in condition.effects)


def take_turn(content: Content, fighter: Fighter) -> list[Entry]:
    """Let a fighter's effects act, and return the changes that they made to life."""
    # An effect's operations are all certain, so these dice are never thrown.
    changes = (NonLethalChanges if fighter.side == "party" else Changes)(content, SeededDice(0))
    effects.take_turn(changes, fighter)
    return [entry for entry in changes.entries if entry.life]


def refresh(content: Content, fighter: Fighter, tiles_walked: int, festering: bool) -> None:
    """What a tile not walked before gives a hero, it being the last of `tiles_walked` such tiles."""
    walking = content.walking
    if fighter.life:
        fighter.mana = min(fighter.kind.mana, fighter.mana + walking.mana)
        if tiles_walked % walking.life_every == 0 and not festering:
            fighter.life = min(fighter.kind.life, fighter.life + walking.life)
