"""How well can a boss be fought without the gift? Hill-climbs the heroes' tactics, with no condition that looks ahead.

Run it with `python -m tests.benchmarks.blind [--candidates N] [--save DIR] [ENCOUNTER...]`. With `--save`, the search
also starts from the lists saved there, so `--candidates 0` measures them again.
"""

import json
import random
import time
from argparse import ArgumentParser
from dataclasses import fields, replace
from pathlib import Path
from statistics import fmean

from game.balance.simulate import Trial, play
from game.files.pack_files import PackFiles
from game.packs.bot_match import bot_match
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.report.listener import Listener
from game.rules.spec.tactics import FORESIGHT_TESTS, Rule, Tactics, TacticsCondition

# A formula could ask the same things, so `holds` is out too.
SIGHTED = {"winding_up", "intends", "targeted", "threatened", "stops", "kills", "holds", *FORESIGHT_TESTS}
COMMANDS = ("attack", "guard", "rest", "row", "bank")
PICKS = ("first", "weakest", "strongest", "most_hurt", "random")
MOST_RULES = 20
# After so many seeds, a candidate is dropped unless its mean score is ahead of the best's by more than this.
RACE = ((1, -0.3), (2, -0.08), (4, -0.01), (8, 0.01), (16, 0.02))
ROUND = 100  # Candidates on one set of seeds. A list that only suits those seeds does not last through the next round.
PATIENCE = 8 * 60 * TICKS_A_SECOND  # While searching, a longer fight counts as lost.
SEARCH_SEEDS = 1_000_000  # From here up.
REPORT_SEEDS = 500_000  # Neither the search nor whoever tunes a fight with `simulate` has seen these.


def is_blind(rule):
    return SIGHTED.isdisjoint(name for test in (rule.when, rule.whose) for name, _ in test.tests)


class Fight:
    """An encounter, to be fought by lists: a tuple of rules for each hero, by id."""

    def __init__(self, content, name, difficulty="normal"):
        self.content, setup = content, build_setup(content, name, 0, difficulty)
        self.usual = {hero.id: content.tactics[hero.spec.tactics].rules for hero in setup.party}
        party = [replace(hero, spec=replace(hero.spec, tactics=f"blind {hero.id}")) for hero in setup.party]
        self.setup = replace(setup, party=tuple(party))
        self.battles = 0

    def trial(self, lists):
        assert all(is_blind(rule) for rules in lists.values() for rule in rules)
        tactics = {f"blind {hero}": Tactics(rules=rules) for hero, rules in lists.items()}
        return Trial(replace(self.content, tactics=self.content.tactics | tactics), self.setup, "tactics")

    def played(self, trial, seed, listener=None):
        self.battles += 1
        match = bot_match(trial.content, replace(self.setup, seed=seed), "tactics", listener or Listener())
        match.skip(PATIENCE)
        return match.battle

    def score(self, trial, seed):
        """Graded, so that there is a slope to climb before anything wins: a near miss beats a rout."""
        battle = self.played(trial, seed)
        roster = battle.state.roster
        if battle.outcome == "victory":
            return 1.2 + 0.3 * _life_share(roster.heroes)
        return 1 - _life_share([enemy for enemy in roster.enemies if enemy.summoner is None])


def _life_share(fighters):
    return sum(each.life for each in fighters) / max(1, sum(each.spec.life for each in fighters))


class _Sights(Listener):
    """The effects and fighters that turn up in a fight, which are those worth asking about."""

    def __init__(self):
        self.things, self.fighters = set(), set()

    def applied(self, tick, tx, ledger, order):
        self.things.update(entry.thing for entry in (tx.action.entries if tx.action else ()))
        self.fighters.update(each.id for each in tx.state.roster.fighters)


class Mutator:
    """Makes small changes to lists, from every command, skill and item that the party has."""

    def __init__(self, fight, lists, dice):
        self.dice, content, sights = dice, fight.content, _Sights()
        for seed in range(2):
            battle = fight.played(fight.trial(lists), SEARCH_SEEDS - 1 - seed, sights)
        shared = [("command", name) for name in COMMANDS]
        shared += [("item", name) for name in fight.setup.bag if name in content.items]
        heroes = battle.fighters[: len(fight.setup.party)]
        self.moves = {hero.id: [*shared, *(("skill", name) for name in hero.traits.skills)] for hero in heroes}
        skills = [content.skills[name] for hero in heroes for name in hero.traits.skills]
        effects = sorted(
            sights.things & content.effects.keys() | {one.effect for each in skills for one in each.effects}
        )
        fighters = sorted(sights.fighters)
        either = {"life_below": range(20, 100, 10), "life_above": range(20, 100, 10), "has": effects, "lacks": effects}
        either |= {"row": ("front", "back"), "guarding": (False,), "mana_below": (2, 4, 8, 16)}
        own = {"points": (2, 3), "points_below": (2, 3), "foes": (2, 3, 4), "hurt_allies": (1, 2, 3)}
        other = dict.fromkeys(("boss", "broken", "guarding", "weak", "resists", "chains", "alone"), (True, False))
        self.tests = {"when": either | own, "whose": either | other | {"fighter": fighters}}

    def usable(self, lists):
        """Without the rules for what the party has not got, on which changes would be wasted."""
        kept = {
            hero: tuple(rule for rule in lists.get(hero, ()) if _move(rule) in self.moves[hero]) for hero in self.moves
        }
        return {hero: rules or (Rule(command="attack"),) for hero, rules in kept.items()}

    def mutate(self, lists):
        dice, lists = self.dice, dict(lists)
        if dice.random() < 0.1:  # Some ideas, such as killing the healer first, only work if everybody has them.
            rule = self._new_rule(dice.choice([("command", name) for name in ("attack", "attack", "guard", "bank")]))
            place = dice.randrange(4)
            return {hero: (*rules[:place], rule, *rules[place:])[:MOST_RULES] for hero, rules in lists.items()}
        for _ in range(dice.choice((1, 1, 2, 3))):
            hero = dice.choice(list(lists))
            lists[hero] = self._changed(hero, list(lists[hero]))
        return lists

    def _changed(self, hero, rules):
        dice = self.dice
        place, change = dice.randrange(len(rules)), dice.choice(("add", "add", "drop", "move", "test", "test", "aim"))
        if change == "add":
            rules.insert(dice.randint(0, place), self._new_rule(dice.choice(self.moves[hero])))
        elif change == "drop" and len(rules) > 1:
            del rules[place]
        elif change == "move":
            rules.insert(dice.randrange(len(rules)), rules.pop(place))
        elif change == "test":
            rules[place] = self._with_test_changed(rules[place])
        else:
            rules[place] = replace(rules[place], target=dice.choice(PICKS), save=dice.random() < 0.5)
        return tuple(rules[:MOST_RULES])

    def _new_rule(self, move):
        rule = Rule(**dict([move]), target=self.dice.choice(PICKS), save=self.dice.random() < 0.5)
        for _ in range(self.dice.choice((0, 1, 1, 2))):
            rule = self._with_test_changed(rule)
        return rule

    def _with_test_changed(self, rule):
        dice = self.dice
        part = dice.choice(("when", "whose"))
        condition, tests = getattr(rule, part), self.tests[part]
        if condition.tests and dice.random() < 0.6:
            name = dice.choice(condition.tests)[0]
            value = dice.choice(tests[name]) if tests.get(name) and dice.random() < 0.7 else None
        else:
            name = dice.choice([name for name, values in tests.items() if values])
            value = dice.choice(tests[name])
        return replace(rule, **{part: replace(condition, **{name: value})})


def _move(rule):
    return next((key, name) for key in ("command", "skill", "item") if (name := getattr(rule, key)))


def search(fight, candidates, seed=1, saved=None, race=RACE):
    """The best lists found. It starts from auto-battle's blind rules, from plain attacks, or from what was saved."""
    blinded = {hero: tuple(filter(is_blind, rules)) or (Rule(command="attack"),) for hero, rules in fight.usual.items()}
    mutator = Mutator(fight, blinded, random.Random(seed))
    if saved and not candidates:
        return mutator.usable(saved)
    champions = [mutator.usable(lists) for lists in (blinded, {}, *([saved] if saved else []))]
    length = race[-1][0]
    first_seed = SEARCH_SEEDS * seed
    for done in range(0, candidates, ROUND):
        seeds = range(first_seed, first_seed := first_seed + length)
        best, scores = _best_of(fight, champions[-3:] if not done else champions[-2:], seeds)
        for _ in range(min(ROUND, candidates - done)):
            while (candidate := mutator.mutate(best)) == best:
                pass
            if better := _race(fight, candidate, seeds, scores, race):
                best, scores = candidate, better
        champions.append(best)
    return _best_of(fight, champions[-3:], range(first_seed, first_seed + 2 * length))[0]


def _best_of(fight, entrants, seeds):
    scored = [
        (lists, [fight.score(trial, seed) for seed in seeds]) for lists in entrants for trial in [fight.trial(lists)]
    ]
    return max(scored, key=lambda pair: sum(pair[1]))


def _race(fight, candidate, seeds, to_beat, race):
    """Its scores, if it is the better. Most candidates are dropped after a battle or two."""
    trial, scores = fight.trial(candidate), {}
    # From a different seed each time, or the best's luckiest battle would turn every candidate away.
    order = [(fight.battles + step) % len(seeds) for step in range(len(seeds))]
    for count, lead in race:
        scores |= {index: fight.score(trial, seeds[index]) for index in order[len(scores) : count]}
        gains = [score - to_beat[index] for index, score in scores.items()]
        if fmean(gains) <= lead or (count > 1 and not any(gains)):
            return None
    return [scores[index] for index in range(len(seeds))]


def to_json(lists):
    def plain(rule):
        given = {key.name: value for key in fields(rule) if (value := getattr(rule, key.name)) != key.default}
        return given | {part: dict(given[part].tests) for part in ("when", "whose") if part in given}

    return json.dumps({hero: list(map(plain, rules)) for hero, rules in lists.items()}, indent=1) + "\n"


def from_json(text):
    def rule(given):
        return Rule(**given | {part: TacticsCondition(**given.get(part, {})) for part in ("when", "whose")})

    return {hero: tuple(map(rule, rules)) for hero, rules in json.loads(text).items()}


def main(argv=None):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("encounters", nargs="*", help="default: the tower's bosses")
    parser.add_argument("--candidates", type=int, default=1000)
    parser.add_argument("--battles", type=int, default=200, help="fresh seeds for the report")
    parser.add_argument("--seed", type=int, default=1, help="of the search, from 1")
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--pack", type=Path, action="append", default=[])
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep each encounter's best lists there")
    parser.add_argument("--show", action="store_true", help="print the best lists")
    options = parser.parse_args(argv)
    content = load_content(PackFiles.with_packs(options.pack))
    print("| Fight | Candidates | Battles searched | Wins on fresh seeds | 95 % interval | CPU |\n" + "|---" * 6 + "|")
    for name in options.encounters or [name for name, each in content.encounters.items() if each.boss and each.floor]:
        began, fight = time.process_time(), Fight(content, name, options.difficulty)
        file = options.save and options.save / f"{name}.json"
        saved = from_json(file.read_text(encoding="utf-8")) if file and file.exists() else None
        best = search(fight, options.candidates, max(1, options.seed), saved)
        if file and options.candidates:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(to_json(best), encoding="utf-8")
        stats = play(fight.trial(best), range(REPORT_SEEDS, REPORT_SEEDS + options.battles))
        low, high = stats.interval
        print(
            f"| {name} | {options.candidates} | {fight.battles} | {stats.wins} of {stats.battles} "
            f"| {low:.0%} to {high:.0%} | {time.process_time() - began:.0f} s |",
            flush=True,
        )
        for hero, rules in best.items() if options.show else ():
            print(hero, *(rule.summary + "; save" * rule.save for rule in rules), sep="\n    ")


if __name__ == "__main__":
    main()
