"""A run into the save file's shape and back, a field at a time; and the slots that hold the tower's saves."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import ValidationError

from game.files.envelope import Document
from game.files.folders import data_folder
from game.files.pack_files import PackFiles
from game.files.save_slot import Damaged, SaveSlot
from game.packs.manifest import game_root
from game.rules.spec.operations import EffectApplication
from game.world.run import Condition, FloorState, Hero, Pile, Run, Statistics, Survivor
from game.world.save_format import (
    FORMAT,
    LATEST_TIME,
    MOST_COUNT,
    StoredEffect,
    StoredFigures,
    StoredFloor,
    StoredHero,
    StoredRun,
    StoredSave,
    StoredSurvivor,
)

SLOT_FILES = {1: "save.json", 2: "save2.json", 3: "save3.json"}


@dataclass(kw_only=True)
class Save:
    packs: list[str]  # The names of the pack folders that it was played with.
    level: int  # So that the title can describe it without loading any content.
    run: Run
    saved_at: float | None = None  # Seconds since 1970.


def save_slot(number: int, game: str | None = None) -> SaveSlot[Save]:
    return SaveSlot(data_folder(game) / SLOT_FILES[number], decode)


def pack_names(pack_files: PackFiles) -> list[str]:
    """Those laid over the game. A game's own pack is not among them, so its next version may have any file name."""
    game = game_root(pack_files)
    # A folder's name may hold bytes that are no text, which a save could not be read back with.
    return [pack.name.encode(errors="replace").decode() for pack in pack_files.packs if pack != game]


def encode(save: Save) -> bytes:
    saved_at = save.saved_at if save.saved_at is not None and 0 <= save.saved_at <= LATEST_TIME else None
    body = {"packs": save.packs, "level": save.level, "saved_at": saved_at, "run": store_run(save.run)}
    return json.dumps(FORMAT.wrap(body), separators=(",", ":")).encode() + b"\n"


def decode(data: bytes) -> Save:
    """Raises Damaged or TooNew."""
    with reading():
        stored = StoredSave.model_validate(FORMAT.unwrap(json.loads(data.decode("utf-8-sig"))))
    return Save(packs=stored.packs, level=stored.level, saved_at=stored.saved_at, run=load_run(stored.run))


@contextmanager
def reading() -> Iterator[None]:
    """Turn whatever is wrong with a save's text or shape into Damaged."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise Damaged(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except (ValueError, RecursionError) as error:
        raise Damaged(str(error)) from None


def store_run(run: Run) -> Document:
    return {
        "seed": run.seed,
        "heroes": [_store_hero(hero) for hero in run.heroes],
        "floor": run.floor,
        "at": run.at,
        "facing": run.facing,
        "experience": run.experience,
        "gold": run.gold,
        "bag": run.bag,
        "beaten": run.beaten,
        "scenes": run.scenes,
        "floors": {name: _store_floor(floor) for name, floor in run.floors.items()},
        "figures": _store_statistics(run.statistics),
    }


def load_run(stored: StoredRun) -> Run:
    return Run(
        seed=stored.seed,
        heroes=[_load_hero(hero) for hero in stored.heroes],
        floor=stored.floor,
        at=stored.at,
        facing=stored.facing,
        experience=stored.experience,
        gold=stored.gold,
        bag=stored.bag,
        beaten=stored.beaten,
        scenes=stored.scenes,
        floors={name: _load_floor(floor) for name, floor in stored.floors.items()},
        statistics=_load_statistics(stored.figures),
    )


def _store_condition(condition: Condition) -> Document:
    effects = [
        {"effect": each.effect, "power": each.power, "turns": each.turns, "layers": each.layers, "chance": each.chance}
        for each in condition.effects
    ]
    return {"life": condition.life, "mana": condition.mana, "effects": effects}


def _load_effects(stored: Sequence[StoredEffect]) -> tuple[EffectApplication, ...]:
    return tuple(
        EffectApplication(
            effect=each.effect, power=each.power, turns=each.turns, layers=each.layers, chance=each.chance
        )
        for each in stored
    )


def _store_hero(hero: Hero) -> Document:
    gear = {"weapon": hero.weapon, "shield": hero.shield, "armour": hero.armour, "accessory": hero.accessory}
    return {"id": hero.id, **_store_condition(hero), "learnt": hero.learnt, **gear, "row": hero.row}


def _load_hero(stored: StoredHero) -> Hero:
    return Hero(
        id=stored.id,
        life=stored.life,
        mana=stored.mana,
        effects=_load_effects(stored.effects),
        learnt=stored.learnt,
        weapon=stored.weapon,
        shield=stored.shield,
        armour=stored.armour,
        accessory=stored.accessory,
        row=stored.row,
    )


def _store_survivor(survivor: Survivor) -> Document:
    return {
        "id": survivor.id,
        **_store_condition(survivor),
        "died_unseen": survivor.died_unseen,
        "phase": survivor.phase,
        "robbed": survivor.robbed,
        "dismissed": survivor.dismissed,
    }


def _load_survivor(stored: StoredSurvivor) -> Survivor:
    return Survivor(
        id=stored.id,
        life=stored.life,
        mana=stored.mana,
        effects=_load_effects(stored.effects),
        died_unseen=stored.died_unseen,
        phase=stored.phase,
        robbed=stored.robbed,
        dismissed=stored.dismissed,
    )


def _store_floor(floor: FloorState) -> Document:
    return {
        "walked": floor.walked,
        "blood": floor.blood,
        "opened": floor.opened,
        "piles": [{"at": pile.at, "goods": pile.goods} for pile in floor.piles],
        "corpses": floor.corpses,
        "survivors": {key: [_store_survivor(each) for each in band] for key, band in floor.survivors.items()},
        "quarries": floor.fleeing_creatures,
        "haven": floor.last_rest,
    }


def _load_floor(stored: StoredFloor) -> FloorState:
    return FloorState(
        walked=stored.walked,
        blood=stored.blood,
        opened=stored.opened,
        piles=[Pile(at=pile.at, goods=pile.goods) for pile in stored.piles],
        corpses=stored.corpses,
        survivors={key: [_load_survivor(each) for each in band] for key, band in stored.survivors.items()},
        fleeing_creatures=stored.quarries,
        last_rest=stored.haven,
    )


def _store_statistics(statistics: Statistics) -> Document:
    """These are counted all over the game, so this is the one place where they stop at the limit."""
    counts = {
        "ticks": statistics.ticks,
        "steps": statistics.steps,
        "victories": statistics.victories,
        "first_strikes": statistics.first_strikes,
        "flights": statistics.flights,
        "defeats": statistics.defeats,
        "felled": statistics.felled,
        "blood": statistics.blood,
        "gold": statistics.gold,
        "chests": statistics.chests,
        "notes": statistics.notes,
    }
    return {key: min(count, MOST_COUNT) for key, count in counts.items()}


def _load_statistics(stored: StoredFigures) -> Statistics:
    return Statistics(
        ticks=stored.ticks,
        steps=stored.steps,
        victories=stored.victories,
        first_strikes=stored.first_strikes,
        flights=stored.flights,
        defeats=stored.defeats,
        felled=stored.felled,
        blood=stored.blood,
        gold=stored.gold,
        chests=stored.chests,
        notes=stored.notes,
    )
