"""What one step on the map does to a fighter: their effects act, and new ground refreshes them."""

from game.packs.content import Content
from game.rules.queue.ledger import Entry
from game.rules.resolve import outside_battle
from game.rules.spec.conditions import Side
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.setup import Participant
from game.rules.state.fighter import Fighter
from game.world.run import Condition


def bleeds(content: Content, condition: Condition) -> bool:
    return any(content.effects[active.effect].bleeds for active in condition.effects)


def festers(content: Content, condition: Condition) -> bool:
    return any(content.effects[active.effect].festers for active in condition.effects)


def take_turn(content: Content, who: Participant, side: Side, seed: int) -> tuple[Fighter, list[Entry]]:
    """Let a fighter's effects act. Returns them as they then stand, and the changes to their life."""
    state = outside_battle.gather(content, side, (who,), {}, seed, content.walking.least_life)
    entries = outside_battle.take_turn(state, 0)
    return state.roster.fighters[0], [entry for entry in entries if entry.life and entry.fighter == 0]


def refresh(content: Content, hero: Condition, spec: FighterSpec, tiles_walked: int, festering: bool) -> None:
    """What a tile not walked before gives a hero, it being the last of `tiles_walked` such tiles."""
    walking = content.walking
    if hero.life:
        if tiles_walked % walking.mana_every == 0:
            hero.mana = min(spec.mana, hero.mana + walking.mana)
        if tiles_walked % walking.life_every == 0 and not festering:
            hero.life = min(spec.life, hero.life + walking.life)
