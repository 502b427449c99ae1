"""What do whole runs bring to each fight? Makes that the encounter's own party, so that its figures are true ones.

Run it with `python -m tests.benchmarks.parties [--runs N] [--write] [ENCOUNTER...]`. It prints the parties; `--write`
puts them in content/parties.toml, and sets the encounters' `party` and `level`.
"""

import json
import re
from argparse import ArgumentParser
from dataclasses import fields
from pathlib import Path
from statistics import median, median_low, mode

from game.files.pack_files import PackFiles
from game.maps.floor_checks import load_campaign_floors
from game.packs.encounters import Member, Party
from game.rules.spec.moves import GEAR_SLOTS
from game.runs.run_stats import simulate_runs
from game.runs.tower import Tower
from tests.support.built_in import content

CONTENT = Path(__file__).parents[2] / "content"
HEADER = "# What runs of the tower bring to each fight. Written by `python -m tests.benchmarks.parties --write`.\n"
# How far a party may be from the runs' before it has drifted. A few runs stray by less than this.
LEVELS, LIFE_POINTS, MANA_POINTS, SKILLS, GEAR_PIECES, ITEMS = 1, 20, 30, 3, 3, 5


def party_id(encounter):
    return f"at_{encounter}"


def brought(runs, policy="tactics", jobs=1):
    """The level and the party that are typical on reaching each encounter, for those that any run reached."""
    tower = Tower(content(), load_campaign_floors(PackFiles(), content()), policy)
    stats = simulate_runs(tower.play, range(1, runs + 1), jobs)
    return {
        name: typical(sorted(stats.encounters[name].arrivals)) for name in tower.encounters if name in stats.encounters
    }


def typical(arrivals):
    """The medians of all that is counted, and the commonest skills and gear at the median level."""
    level = median_low(each.level for each in arrivals)
    members = []
    for place, hero in enumerate(arrivals[0].party):
        everyone = [each.party[place] for each in arrivals]
        specs = [each.party[place].spec for each in arrivals if each.level == level]
        first = content().fighters[hero.id]
        learnt = (name for name in mode(spec.skills for spec in specs) if name not in first.skills)
        worn = {key: mode(getattr(spec, key) for spec in specs) for key in (*GEAR_SLOTS, "row")}
        members.append(
            Member(
                fighter=hero.id,
                skills=tuple(name for name in learnt if content().skills[name].role and name not in first.learns),
                life_percent=max(1, round(median(100 * each.life / each.spec.life for each in everyone))),
                mana_percent=round(median(100 * each.mana / max(1, each.spec.mana) for each in everyone)),
                **{key: value for key, value in worn.items() if value != getattr(first, key)},
            )
        )
    counts = {item: median_low(each.bag.get(item, 0) for each in arrivals) for item in content().items}
    return level, Party(members=tuple(members), bag={item: count for item, count in counts.items() if count})


def drift(own, real):
    """The ways in which one level and party are far from another."""
    (own_level, ours), (real_level, theirs) = own, real
    pairs = list(zip(ours.members, theirs.members, strict=True))
    gaps = {
        "level": (abs(own_level - real_level), LEVELS),
        "life": (abs(sum(a.life_percent - b.life_percent for a, b in pairs)) / len(pairs), LIFE_POINTS),
        "mana": (abs(sum(a.mana_percent - b.mana_percent for a, b in pairs)) / len(pairs), MANA_POINTS),
        "skills": (sum(len(set(a.skills) ^ set(b.skills)) for a, b in pairs), SKILLS),
        "gear": (sum(getattr(a, slot) != getattr(b, slot) for a, b in pairs for slot in GEAR_SLOTS), GEAR_PIECES),
        "bag": (abs(sum(ours.bag.values()) - sum(theirs.bag.values())), ITEMS),
    }
    return [what for what, (gap, allowed) in gaps.items() if gap > allowed]


def as_toml(name, party):
    def inline(table):
        return "{ " + ", ".join(f"{key} = {json.dumps(value)}" for key, value in table.items()) + " }"

    lines = [f"[parties.{name}]", f"bag = {inline(party.bag)}", "members = ["]
    for member in party.members:
        given = {key.name: value for key in fields(member) if (value := getattr(member, key.name)) != key.default}
        lines.append(f"    {inline(given)},")
    return "\n".join([*lines, "]", ""])


def with_party(toml, encounter, level):
    """The text of a content file, with that encounter's `party` and `level` set if it is there."""

    def rewrite(table):
        body = table[2]
        for key, value in (("level", level), ("party", f'"{party_id(encounter)}"')):
            body, found = re.subn(rf"(?m)^{key} = \S+", f"{key} = {value}", body, count=1)
            body = body if found else f"{key} = {value}\n{body}"
        return table[1] + body

    return re.sub(rf"(?ms)^(\[encounters\.{re.escape(encounter)}\][^\n]*\n)(.*?)(?=^\[|\Z)", rewrite, toml)


def write(found):
    """Parties written earlier for other encounters stay as they are."""
    ids = map(party_id, content().encounters)
    parties = {name: content().parties.get(name) for name in ids}
    parties |= {party_id(name): party for name, (_, party) in found.items()}
    tables = [as_toml(name, party) for name, party in parties.items() if party]
    (CONTENT / "parties.toml").write_text("\n".join([HEADER, *tables]), encoding="utf-8")
    for file in CONTENT.rglob("*.toml"):
        before = after = file.read_text(encoding="utf-8")
        for name, (level, _) in found.items():
            after = with_party(after, name, level)
        if after != before:
            file.write_text(after, encoding="utf-8")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("encounters", nargs="*", help="default: all of the tower's")
    parser.add_argument("--runs", type=int, default=21)
    parser.add_argument("--policy", default="tactics")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    reached = brought(options.runs, options.policy, options.jobs)
    wanted = options.encounters or [name for name, each in content().encounters.items() if each.floor]
    found = {name: reached[name] for name in wanted if name in reached}
    for name, (level, party) in found.items():
        print(f"# Level {level}.\n{as_toml(party_id(name), party)}")
    if options.write:
        write(found)
    if missed := [name for name in wanted if name not in reached]:
        raise SystemExit(f"No run reached {', '.join(missed)}.")


if __name__ == "__main__":
    main()
