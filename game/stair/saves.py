"""A run of the Stair into its file's shape and back, and the one slot that holds the run under way."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import get_args

from game import rules
from game.files.envelope import Document
from game.files.folders import data_folder
from game.files.save_slot import SaveSlot
from game.packs.content import Content
from game.packs.serialization import as_data, from_data
from game.packs.stair import FightKind
from game.rules.protocol.commands import Input
from game.stair.act_map import ActMap, Room
from game.stair.save_format import FORMAT, StoredFight, StoredStair
from game.stair.state import Fight, Option, Spoils, StairState
from game.world import reconcile
from game.world.save_format import LATEST_TIME
from game.world.saves import load_run, reading, store_run


@dataclass(kw_only=True)
class StairSave:
    packs: list[str]  # The names of the pack folders that it is played with.
    began_at: float  # Seconds since 1970. With the seed, it tells one run from another.
    state: StairState


def stair_slot(game: str | None = None) -> SaveSlot[StairSave]:
    return SaveSlot(data_folder(game) / "stair.json", decode)


def missing_ids(content: Content, state: StairState) -> list[str]:
    """The ids in a run that the content lacks. Leave such a save as it is, and say which packs it was played with."""
    wanted: list[tuple[Collection[str], list[str]]] = [
        (content.stair_acts, [state.map.act]),
        (content.stair_heroes, [hero.id for hero in state.run.heroes]),
        (content.encounters, [state.map.boss, *([state.fight.encounter] if state.fight else [])]),
        (content.relics, [*state.relics, *(offer.id for offer in state.offers if offer.kind == "relic")]),
        (content.skills, [offer.id for offer in state.offers if offer.kind == "skill"]),
        (content.upgrades, [*state.upgraded, *(offer.id for offer in state.offers if offer.kind == "upgrade")]),
    ]
    missing = [name for table, names in wanted for name in names if name not in table]
    if act := content.stair_acts.get(state.map.act):
        ahead = {room.kind for row in state.map.rows[len(state.path) :] for room in row}
        missing += [
            f"stair_acts.{state.map.act}.encounters.{kind}"
            for kind in get_args(FightKind)
            if kind in ahead and kind != "boss" and not any(act.encounters.get(kind, {}).values())
        ]
    if state.phase in ("event", "result"):
        event = content.stair_events.get(name := state.seen_events[-1])
        if event is None:
            missing.append(name)
        elif state.phase == "result" and state.answer not in event.choices:
            missing.append(f"{name}.{state.answer}")
    if state.level > 1 and all(rule.level < state.level for rule in content.stair_levels.values()):
        missing.append(f"stair_levels.{state.level}")
    return sorted({*missing, *reconcile.missing_ids(content, state.run)})


def encode(save: StairSave) -> bytes:
    state, spoils = save.state, save.state.spoils
    body = {
        "packs": save.packs,
        "began_at": max(0, min(save.began_at, LATEST_TIME)),
        "run": store_run(state.run),
        "level": state.level,
        "act": state.map.act,
        "boss": state.map.boss,
        "rows": [[{"kind": r.kind, "column": r.column, "exits": r.exits} for r in row] for row in state.map.rows],
        "path": state.path,
        "phase": state.phase,
        "relics": state.relics,
        "upgraded": state.upgraded,
        "rewinds_spent": state.rewinds_spent,
        "seen": state.seen,
        "seen_events": state.seen_events,
        "answer": state.answer,
        "failed": state.failed,
        "offers": [{"kind": offer.kind, "id": offer.id, "hero": offer.hero} for offer in state.offers],
        "fight": _store_fight(state.fight) if state.fight else None,
        "spoils": {
            "gold": spoils.gold,
            "experience": spoils.experience,
            "goods": spoils.goods,
            "relics": spoils.relics,
        },
        "boss_replays": state.boss_replays,
    }
    return json.dumps(FORMAT.wrap(body), separators=(",", ":"), default=as_data).encode() + b"\n"


def decode(data: bytes) -> StairSave:
    """Raises Damaged or TooNew."""
    with reading():
        stored = StoredStair.model_validate(FORMAT.unwrap(json.loads(data.decode("utf-8-sig"))))
        fight = _load_fight(stored.fight) if stored.fight else None
    rows = tuple(tuple(Room(room.kind, room.column, tuple(room.exits)) for room in row) for row in stored.rows)
    won = stored.spoils
    state = StairState(
        run=load_run(stored.run),
        level=stored.level,
        map=ActMap(stored.act, stored.boss, rows),
        path=stored.path,
        phase=stored.phase,
        relics=stored.relics,
        upgraded=stored.upgraded,
        rewinds_spent=stored.rewinds_spent,
        seen=stored.seen,
        seen_events=stored.seen_events,
        answer=stored.answer,
        failed=stored.failed,
        offers=[Option(offer.kind, offer.id, offer.hero) for offer in stored.offers],
        fight=fight,
        spoils=Spoils(gold=won.gold, experience=won.experience, goods=tuple(won.goods), relics=tuple(won.relics)),
        boss_replays=stored.boss_replays,
    )
    return StairSave(packs=stored.packs, began_at=stored.began_at, state=state)


def _store_fight(fight: Fight) -> Document:
    so_far = {"rules": rules.RULES_VERSION, "tick": fight.tick, "inputs": fight.inputs}
    return {"encounter": fight.encounter, "kind": fight.kind, **so_far}


def _load_fight(stored: StoredFight) -> Fight:
    if stored.rules != rules.RULES_VERSION:  # The same orders would now make another fight, so it starts again.
        return Fight(encounter=stored.encounter, kind=stored.kind)
    inputs = tuple(from_data(Input, each) for each in stored.inputs)
    return Fight(encounter=stored.encounter, kind=stored.kind, tick=stored.tick, inputs=inputs)
