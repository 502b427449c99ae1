"""The marks of game/rules/spec/bounds.py, on classes of the tests' own: reading, messages, writing and schemas."""

import inspect
import json
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

import jsonschema
import pytest

from game.files.pack_files import PackFiles
from game.packs import serialization
from game.packs.load import load_content
from game.packs.schemas import json_schema, schemas
from game.packs.serialization import InvalidData, as_data, from_data
from game.rules.spec.bounds import OneOf, Parsed, Within
from tests.packs.test_reference import page

VERBS = {"heal": None, "damage": None}


@dataclass(frozen=True)
class Dice(Parsed):
    count: int
    sides: int

    @classmethod
    def parse(cls, written):
        if isinstance(written, int):
            return cls(written, 1)
        count, _, sides = written.partition("d")
        if not (count.isdigit() and sides.isdigit()):
            raise ValueError(f'"{written}" is no throw of dice')
        return cls(int(count), int(sides))

    def dump(self):
        return self.count if self.sides == 1 else f"{self.count}d{self.sides}"


ONE_DIE = Dice(1, 6)


@dataclass(frozen=True, kw_only=True)
class Spell:
    do: Annotated[str, OneOf(VERBS, "verbs")]
    """What it does."""
    amount: Dice = ONE_DIE
    """How much."""
    bonus: dict[str, Dice] = field(default_factory=dict)
    """More, by element."""
    then: Annotated[tuple["Spell", ...], Within(0, 2)] = ()
    """What follows."""
    otherwise: "Spell | None" = None
    """What happens if it fails."""


@dataclass(frozen=True)
class Grimoire:
    spells: dict[str, Spell]


def faults(shape, data):
    with pytest.raises(InvalidData) as error:
        from_data(shape, data)
    return error.value.faults


def test_parsed_values_are_read_and_written_back_at_any_depth():
    data = {"do": "heal", "amount": 3.0, "then": [{"do": "damage", "bonus": {"fire": "2d8"}}]}
    spell = from_data(Spell, data)
    assert spell == Spell(do="heal", amount=Dice(3, 1), then=(Spell(do="damage", bonus={"fire": Dice(2, 8)}),))
    written = json.loads(json.dumps(spell, default=as_data))
    assert (written["amount"], written["then"][0]["bonus"]) == (3, {"fire": "2d8"})
    assert from_data(Spell, written) == spell


@pytest.mark.parametrize(
    ("amount", "message"),
    [
        ("lots", '"lots" is no throw of dice.'),
        (True, "It should be a whole number, or text in quotes."),
        (1.5, "It should be a whole number, or text in quotes."),
        ({"count": 1, "sides": 6}, "It should be a whole number, or text in quotes."),
        ("1" * 2001, "It is over the limit of 2000 characters."),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_value_that_does_not_parse_gets_one_message(amount, message):
    assert faults(Spell, {"do": "heal", "amount": amount}) == [(("amount",), message)]


def test_a_name_counts_from_when_it_is_registered(monkeypatch):
    message = 'There is no "steal" among the verbs. Did you mean "heal"? They are heal, damage.'
    assert faults(Spell, {"do": "steal"}) == [(("do",), message)]
    monkeypatch.setitem(VERBS, "steal", None)
    assert from_data(Spell, {"do": "steal"}).do == "steal"
    assert json_schema(Grimoire)["$defs"]["Spell"]["properties"]["do"]["enum"] == ["heal", "damage", "steal"]


def test_a_stray_key_deep_in_a_recursive_class_gets_a_suggestion():
    data = {"do": "heal", "then": [{"do": "heal", "otherwise": {"do": "heal", "amout": 1}}]}
    assert faults(Spell, data) == [(("then", 0, "otherwise", "amout"), 'There is no such key. Did you mean "amount"?')]


def test_nesting_without_end_is_refused():
    data = {"do": "heal"}
    for _ in range(400):
        data = {"do": "heal", "otherwise": data}
    assert faults(Spell, data) == [(("otherwise",), "It is nested too deeply.")]


def test_the_marks_reach_the_schema_and_the_reference():
    validator = jsonschema.Draft7Validator(json_schema(Grimoire))
    for amount, valid in ((2, True), ("2d6", True), (True, False), ([], False)):
        spell = {"do": "heal", "then": [{"do": "damage", "amount": amount}]}
        assert validator.is_valid({"spells": {"mend": spell}}) == valid
    assert '| `amount` | whole number, or dice in quotes | `"1d6"` | How much. |' in page(Grimoire)
    assert "| `then` | list of 0 to 2: [Spell](#spell) | none | What follows. |" in page(Grimoire)


@dataclass
class Shape:
    size: int


@dataclass
class Square(Shape):
    TYPE: ClassVar = "square"


@dataclass
class Circle(Shape):
    TYPE: ClassVar = "circle"


@dataclass(slots=True)
class Blank:
    TYPE: ClassVar = "blank"


@dataclass
class Drawing:
    parts: tuple[Shape | Blank, ...]
    last: Shape | Blank | None = None


def test_a_union_is_told_apart_by_type_and_a_base_class_stands_for_its_kinds():
    drawing = Drawing((Circle(1), Square(1), Blank()), Square(2))
    written = json.loads(json.dumps(drawing, default=as_data))
    assert written["parts"][0] == {"type": "circle", "size": 1}
    assert from_data(Drawing, written) == drawing
    assert from_data(Shape | Blank, {"type": "blank"}) == Blank()
    assert faults(Drawing, {"parts": [{"type": "circle", "size": True}]}) == [
        (("parts", 0, "circle", "size"), "It should be a whole number.")
    ]
    assert faults(Drawing, {"parts": [{"type": "star"}]})[0][0] == ("parts", 0)
    assert faults(Circle, {"type": "square", "size": 1}) == [((), 'Its type should be "circle".')]


def test_a_build_without_source_loads_content_and_writes_schemas(monkeypatch):
    def no_source(_):
        raise OSError("could not get source code")

    monkeypatch.setattr(inspect, "findsource", no_source)
    serialization._validator.cache_clear()
    monkeypatch.setattr("game.packs.schemas.json_schema", json_schema.__wrapped__)  # Without its cache.
    assert "wolf" in load_content(PackFiles()).fighters
    life = schemas(PackFiles())["content.schema.json"]["$defs"]["FighterSpec"]["properties"]["life"]
    assert life == {"type": "integer", "minimum": 1, "maximum": 99_999}
