"""The campaign: who sets out, how walking works, and the story's goals and scenes."""

from dataclasses import dataclass, field
from typing import Annotated

from game.packs.encounters import MOST_HEROES
from game.rules.spec.bounds import Amount, Chance, FighterId, GoodsId, Names, Positive, SkillId, Ticks, Within

EncounterId = Annotated[str, Names("encounters")]
FloorName = Annotated[str, Names("floors")]
SceneId = Annotated[str, Names("scenes")]
Pace = Annotated[int, Within(1, 600)]
Tiles = Annotated[int, Within(0, 32)]


@dataclass(frozen=True, kw_only=True)
class Campaign:
    heroes: Annotated[tuple[FighterId, ...], Within(1, MOST_HEROES)] = ()
    """The party, in slot order. The first one leads the way."""
    bag: dict[GoodsId, Annotated[int, Within(0, 99)]] = field(default_factory=dict)
    """What they set out with."""
    gold: Amount = 0
    """The gold that they set out with."""
    first_floor: FloorName = ""
    """Where a new game begins: content/floors/NAME.tmx. Without it, the title has no New Game."""
    last_fight: EncounterId = ""
    """The encounter whose defeat ends the game."""
    opening: SceneId | None = None
    """The scene before the first floor."""
    ending: SceneId | None = None
    """The scene after the last fight."""
    rise_percent: Chance
    """The percentage of their life with which fallen heroes get up after a victory."""
    fade_percent: Chance
    """The percentage of borrowed mana and life, such as Rest's, that heroes lose when a battle ends."""
    sell_percent: Chance
    """The percentage of its price that a merchant pays for a thing."""
    merchant: str
    """The figure of every merchant: assets/walkers/NAME.png."""
    music: str
    """What plays on a floor that has no music of its own name: assets/music/NAME.ogg."""
    bot_skills: Annotated[tuple[SkillId, ...], Within(0, 128)] = ()
    """The skills that a simulated run learns first, in order. Further points go to whatever is open."""

    def __post_init__(self) -> None:
        if len(set(self.heroes)) < len(self.heroes):
            raise ValueError("`heroes` names somebody twice")
        if (self.first_floor or self.last_fight) and not (self.first_floor and self.last_fight and self.heroes):
            missing = [f"`{key}`" for key in ("heroes", "first_floor", "last_fight") if not getattr(self, key)]
            raise ValueError(f"to be played, it also needs {' and '.join(missing)}")


@dataclass(frozen=True, kw_only=True)
class Walking:
    mana: Amount
    """Mana that each hero regains on every few tiles not walked before."""
    mana_every: Positive = 1
    """How many new tiles that takes."""
    life: Amount
    """Life that each hero regains on every few such tiles, unless an effect festers."""
    life_every: Positive
    """How many new tiles that takes."""
    least_life: Positive
    """Effects on the map never take a hero below this."""
    pace: Pace
    """Ticks that the party takes to walk a tile."""
    hurry_pace: Pace
    """Ticks that it takes when running."""
    patrol_pace: Pace
    """Ticks that an enemy takes to stroll a tile."""
    chase_pace: Pace
    """Ticks that it takes when it is after the party."""
    quarry_pace: Pace
    """Ticks that a fleeing quarry takes."""
    startle: Ticks
    """Ticks between an enemy noticing the party and giving chase."""
    grace: Ticks
    """Ticks for which enemies leave the party alone after a fight, or on loading a save."""
    sight: Tiles
    """How far ahead a patrol sees."""
    scent: Tiles
    """How many steps away an enemy that chases notices the party, whichever way it faces."""
    hearing: Tiles
    """How many steps away any enemy hears the party running."""
    leash: Tiles
    """How many steps of lead make a pursuer give up."""
    view_across: Tiles
    """How far the party sees to the left and right."""
    view_down: Tiles
    """How far the party sees up and down."""


@dataclass(frozen=True, kw_only=True)
class Goal:
    floor: FloorName
    """The floor on which it is shown. A floor's first goal not yet met is the current one; its text is `goals.ID`."""
    until: EncounterId | None = None
    """The victory that meets it. Without one, it points to the stairs."""
    scene: SceneId | None = None
    """A scene that meets it sooner, once seen."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    speakers: Annotated[tuple[str, ...], Within(1, 40)]
    """Who says each line: a fighter, a walker, or "" for the narrator. The text is `story.ID.1`, `story.ID.2`…"""
    after: EncounterId | None = None
    """The victory after which it plays. Other scenes are placed on floors."""
    fight: EncounterId | None = None
    """An encounter on the same floor that attacks as soon as the scene ends."""
    secret: bool = False
    """Its rectangle on a floor is hidden until the party steps into it, and the map and the ending count it."""
