"""Marks on fields that say which values a file may give them.

Pydantic enforces them as a file is read. It asks each mark for a schema, which is a plain dict, so the rules need
not import it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Self

Schema = dict[str, Any]

MOST_FIGHTERS = 64
MOST_AMOUNT = 99_999
MOST_CHARACTERS = 2_000  # In any one text.
MOST_SKILLS = 32  # That one fighter can know.
MOST_RELICS = 99  # That one fighter can hold.
MOST_EFFECTS = 32  # That one fighter can bear.
# A battle is called off once it holds this many turns, steps and entries, so that it fits in memory and in a replay.
# That is more than half an hour of any built-in fight, the gang included.
MOST_SIZE = 60_000


@dataclass(frozen=True)
class Within:
    """The range of a number, or of a collection's length."""

    least: int
    most: int

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], Schema]) -> Schema:
        if source in (int, float):
            return handler(source) | {"ge": self.least, "le": self.most}
        return handler(source) | {"min_length": self.least, "max_length": self.most}


class UnknownName(ValueError):
    """It carries the names that would have done, so that the reader of the file can suggest one."""

    def __init__(self, name: str, what: str, known: Collection[str], listed: bool = False) -> None:
        super().__init__(f'there is no "{name}" among the {what}')
        self.name = name
        self.known = known
        self.listed = listed  # Whether they are few enough to be shown.


@dataclass(frozen=True)
class Names:
    """The text is the id of an entry in this table of the content, or the name of an asset of this kind."""

    table: str

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], Schema]) -> Schema:
        return _checked_by(self._check, handler(source))

    def __get_pydantic_json_schema__(self, schema: Schema, handler: Callable[[Schema], Schema]) -> Schema:
        return handler(schema) | {"x-names": self.table}

    def _check(self, name: str, info: Any) -> str:
        # Saves and replays are read with no content at hand, and so with no context.
        if info.context is not None and name not in info.context[self.table]:
            raise UnknownName(name, self.table.replace("_", " "), info.context[self.table])
        return name


@dataclass(frozen=True, eq=False)
class OneOf:
    """The text is a name in a registry, such as `OneOf(STEP_KINDS, "step kinds")`. Names added later count too.

    A replay's events should hold such a name as a plain `str`, to be watched without the program that added it.
    """

    names: Collection[str]
    what: str

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], Schema]) -> Schema:
        return _checked_by(self._check, handler(source))

    def __get_pydantic_json_schema__(self, schema: Schema, handler: Callable[[Schema], Schema]) -> Schema:
        return {"enum": list(self.names)}

    def _check(self, name: str, info: Any) -> str:
        if name not in self.names:
            raise UnknownName(name, self.what, self.names, listed=True)
        return name


class Parsed(ABC):
    """The base of a value that files give as a whole number or as text, and that is held as an object."""

    __slots__ = ()

    @classmethod
    @abstractmethod
    def parse(cls, written: int | str) -> Self:
        """Raises ValueError, whose message is shown to the author of the file."""

    @abstractmethod
    def dump(self) -> int | str:
        """What `parse` would turn back into this."""

    def check_ids(self, known: Mapping[str, Collection[str]]) -> None:  # noqa: B027 (most mention none)
        """Raise ValueError if it mentions an id that is not among these, which are by table."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Callable[[Any], Schema]) -> Schema:
        return _checked_by(cls._read, {"type": "any"})

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Schema, handler: Callable[[Schema], Schema]) -> Schema:
        return {"type": ["integer", "string"], "x-parsed": cls.__name__}

    @classmethod
    def _read(cls, written: object, info: Any) -> Self:
        if isinstance(written, cls):
            return written
        if isinstance(written, float) and written.is_integer():
            written = int(written)
        if isinstance(written, bool) or not isinstance(written, int | str):
            raise ValueError("it should be a whole number, or text in quotes")
        if isinstance(written, str) and len(written) > MOST_CHARACTERS:
            raise ValueError(f"it is over the limit of {MOST_CHARACTERS} characters")
        parsed = cls.parse(written)
        if info.context is not None:
            parsed.check_ids(info.context)
        return parsed


def _checked_by(check: Callable[[Any, Any], object], schema: Schema) -> Schema:
    return {"type": "function-after", "function": {"type": "with-info", "function": check}, "schema": schema}


Chance = Annotated[int, Within(0, 100)]
Percent = Annotated[int, Within(0, 1000)]
Amount = Annotated[int, Within(0, MOST_AMOUNT)]
Positive = Annotated[int, Within(1, MOST_AMOUNT)]
Bonus = Annotated[int, Within(-9_999, 9_999)]
Ticks = Annotated[int, Within(0, 3_600)]
Turns = Annotated[int, Within(1, 9_999)]
Level = Annotated[int, Within(1, 99)]
Layers = Annotated[int, Within(1, 99)]
FighterNumber = Annotated[int, Within(0, MOST_FIGHTERS - 1)]
Tag = str
Tags = Annotated[tuple[Tag, ...], Within(0, 16)]

CounterId = Annotated[str, Names("counters")]
DamageTypeId = Annotated[str, Names("damage_types")]
EffectId = Annotated[str, Names("effects")]
FighterId = Annotated[str, Names("fighters")]
GearId = Annotated[str, Names("gear")]
GoodsId = Annotated[str, Names("goods")]
ItemId = Annotated[str, Names("items")]
MoveId = Annotated[str, Names("moves")]
RelicId = Annotated[str, Names("relics")]
SequenceId = Annotated[str, Names("sequences")]
SkillId = Annotated[str, Names("skills")]
TacticsId = Annotated[str, Names("tactics")]
IconName = Annotated[str, Names("icons")]
LookName = Annotated[str, Names("looks")]
SoundName = Annotated[str, Names("sounds")]
SpriteName = Annotated[str, Names("sprites")]
