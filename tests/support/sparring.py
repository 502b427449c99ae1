"""Small battles for the screens' tests, whose outcome does not hang on the game's own numbers."""

from dataclasses import replace
from functools import cache

from game.rules.spec.fighters import FighterSpec
from game.rules.spec.moves import Skill
from game.rules.spec.operations import EffectApplication
from game.rules.spec.setup import Participant, Setup
from game.rules.spec.tactics import Rule, Tactics, TacticsCondition
from game.screens.battle.screen import BattleScreen
from tests.support import built_in

_BLOW = {"kind": "weapon", "target": "foe", "steps": "attack", "accuracy": 100}
SKILLS = {
    "jab": Skill(**_BLOW, mana=2, cooldown=2, cancels=True),
    "heave": Skill(**_BLOW, points=2),
    "patch": Skill(kind="heal", target="ally", steps="item", least=7, most=9),
    "blaze": Skill(kind="spell", target="foes", steps="bomb", least=4, most=6, damage_type="fire", accuracy=100),
    "duet": Skill(**_BLOW, partners=("bryn", "mira"), mana=3),
    "daze": Skill(**_BLOW, effects=(EffectApplication(effect="stun"),)),
    "sweep": Skill(**_BLOW | {"target": "row"}),
    "loom": Skill(**_BLOW, windup=900),
    "plough": Skill(**_BLOW, windup=200, steadfast=True),
}


@cache
def content():
    """The game's content, with the skills above and enemies who do nothing until a test orders it."""
    real = built_in.content()
    tactics = {
        "idle": Tactics(rules=(Rule(command="bank"),)),
        "looming": Tactics(rules=(Rule(skill="loom"),)),
        "looming_once": Tactics(rules=(Rule(skill="loom", when=TacticsCondition(life_above=99)), Rule(command="bank"))),
        "bully": Tactics(rules=(Rule(command="attack", target="weakest"),)),
        "mower": Tactics(rules=(Rule(skill="sweep", target="weakest"),)),
        "unstoppable": Tactics(rules=(Rule(skill="plough"),)),
        "varied": Tactics(
            rules=(
                Rule(skill="jab", target="strongest"),
                Rule(item="bomb"),
                Rule(skill="patch", whose=TacticsCondition(life_below=60), target="most_hurt"),
                Rule(skill="heave", save=True),
            )
        ),
    }
    return replace(real, skills=real.skills | SKILLS, tactics=real.tactics | tactics)


def hero(name="bryn", **changes):
    skills = ("jab", "heave", "patch", "blaze", "duet")
    kind = FighterSpec(
        sprite=name, life=100, mana=10, strength=10, accuracy=100, points=3, skills=skills, tactics="varied"
    )
    life = changes.pop("hurt_to", None)
    return Participant(name, replace(kind, **changes), life)


def foe(name="wolf", **changes):
    kind = FighterSpec(sprite=name, life=500, strength=10, accuracy=100, skills=("daze", "loom"), tactics="idle")
    return Participant(name, replace(kind, **changes))


def setup(party=None, enemies=None, **changes):
    """A first strike: every hero is ready as the opening ends. With no arena named, there is no map to load."""
    party = party or [hero("bryn"), hero("mira"), hero("oren")]
    fields = {"seed": 1, "opening": "first_strike", "music": "battle", "encounter": "skirmish"}
    return Setup(party=tuple(party), enemies=tuple(enemies or [foe(), foe()]), **fields | changes)


def start(driver, sparring=None, mode="wait", **manner):
    """Show a battle, and wait for the first menu."""
    driver.app.change_settings(mode=mode)
    driver.app.audio.audible = False  # Sounds are still noted in `heard`, but none is decoded.
    screen = driver.show(BattleScreen(driver.app, content(), sparring or setup(), **manner))
    driver.until(lambda: screen.party_input.open)
    return screen
