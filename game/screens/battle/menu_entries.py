"""What one hero's menus offer. An entry is greyed by the same check that would refuse its command."""

from dataclasses import replace

from game.packs.translations import Named, Words
from game.rules.battle import Battle
from game.rules.protocol.commands import PLAIN_COMMANDS, Command, Flee, PerformSkill, UseItem, command_of
from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.resolve.conditions import matches, use_of
from game.rules.resolve.operations import flee_chance
from game.rules.resolve.refusal import Refusal, can_join, is_forbidden
from game.rules.resolve.targeting import performers_of, reachable
from game.rules.spec.moves import Move, Skill
from game.rules.state.fighter import Fighter
from game.screens.widgets.menu_row import Row
from game.shell import colours

# The pages of the menu. An entry of the first page with the name of another opens it.
COMMANDS, SKILLS, ITEMS = "commands", "skills", "items"
BANK = "bank"

_POINT = "●"


def command_for(hero: Fighter, page: str, entry: str) -> Command:
    """The command behind an entry, not yet aimed."""
    return command_of({SKILLS: "skill", ITEMS: "item"}.get(page, entry), entry, hero.number)


def move_of(battle: Battle, command: Command) -> Move:
    move = command.move(battle.ruleset)
    assert move, "menus list only what is in the ruleset"
    return move


def rows(words: Words, battle: Battle, hero: Fighter, page: str) -> list[Row[str]]:
    if page == SKILLS:
        return [_skill_row(words, battle, hero, skill) for skill in hero.skills]
    if page == ITEMS:
        return [
            _row(
                words,
                battle,
                UseItem(hero.number, item=item),
                words.say("battle.count", count=battle.state.bag.count(item)),
            )
            for item in _items(battle)
        ]
    plain = {name: _row(words, battle, kind(hero.number)) for name, kind in PLAIN_COMMANDS.items()}
    skills = _own_row(words, SKILLS, "skill", None if hero.skills else "no_skills")
    items = _own_row(words, ITEMS, "item", None if _items(battle) else "no_items")
    # Two columns, read across: Attack, Skills, Item and Bank stand on the left.
    bank = _own_row(words, BANK, "bank")
    return [plain["attack"], plain["guard"], skills, plain["rest"], items, plain["row"], bank, plain["flee"]]


def reason(words: Words, battle: Battle, command: Command) -> str | None:
    """Why a command would be refused. One that is not aimed yet is tried on the first target that it can reach."""
    hero, move = battle.fighters[command.actor], move_of(battle, command)
    if move.aimed and command.target is None:
        command = command.aimed_at(next((each.number for each in reachable(battle.state, hero, move)), None))
    refusal = battle.refusal(command)
    match refusal:
        case None:
            return None
        case Refusal.NO_ESCAPE:
            return words.say("battle.refusal.no_escape")
        case Refusal.COOLDOWN:
            return words.say("battle.refusal.cooldown", count=hero.cooldowns[command.name])
        case Refusal.NO_MANA if isinstance(move, Skill):
            return words.say("battle.refusal.no_mana", count=move.mana)
        case Refusal.NOT_CHARGED if isinstance(move, Skill):
            return words.say("traits.not_charged", costs=", ".join(_spent(words, move)))
        case Refusal.FORBIDDEN:
            return _forbidden_reason(words, battle, hero, command, move)
        case Refusal.NO_POINTS:
            return words.say("battle.refusal.no_points", count=move.points)
        case Refusal.PARTNER_NOT_READY if isinstance(move, Skill):
            return _partner_reason(words, battle, hero, command.name, move)
        case Refusal.NO_SUCH_TARGET if move.target == "fallen":
            return words.say("battle.refusal.nobody_fallen")
        case Refusal.NO_SUCH_TARGET if command.target is None:
            return words.say("battle.refusal.nobody_in_reach")
        case Refusal.NO_SUCH_TARGET if command.target is not None:
            target = battle.fighters[command.target]
            why = "untargetable" if target.traits.untargetable else "unsuitable"
            return words.say(f"battle.refusal.{why}")
        case Refusal.ONLY_REVIVAL if command.target is not None:
            ally = battle.fighters[command.target]
            return words.say(
                f"battle.refusal.{'doomed' if battle.landed_life(ally.number) else 'fallen'}", hero=Named(ally.id)
            )
    return words.say("battle.refusal.not_now")


def terms(words: Words, battle: Battle, command: Command) -> str:
    """What a command costs or risks, in full."""
    move, hero = move_of(battle, command), battle.fighters[command.actor]
    if isinstance(command, Flee):
        return words.say("battle.terms.flee", chance=flee_chance(hero, battle.state.roster.enemies))
    return costs(words, move) if isinstance(move, Skill) or move.points > 1 or move.windup else ""


def costs(words: Words, move: Move) -> str:
    parts = [words.say("battle.terms.points", count=move.points)]
    if isinstance(move, Skill) and move.mana:
        parts.append(words.say("battle.terms.mana", count=move.mana))
    if isinstance(move, Skill):
        parts += _spent(words, move)
    if move.windup:
        whole, tenths = divmod(max(1, round(move.windup * 10 / TICKS_A_SECOND)), 10)
        parts.append(words.say("battle.terms.windup", seconds=whole, tenths=tenths))
    if isinstance(move, Skill) and move.cooldown:
        parts.append(words.say("battle.terms.cooldown", count=move.cooldown))
    if isinstance(move, Skill) and move.partners:
        parts.append(words.say("battle.terms.shared"))
    return " · ".join(parts)


def price(words: Words, skill: Skill, cooldown: int) -> str:
    """A skill's cost in few enough letters for its row, or else how long it must wait."""
    if cooldown:
        return words.say("battle.cooling", count=cooldown)
    points = " ".join([_POINT * skill.points, *_spent(words, skill)])
    return words.say("battle.price", points=points, mana=skill.mana) if skill.mana else points


def _spent(words: Words, skill: Skill) -> list[str]:
    return [words.say("traits.spends", count=cost, counter=Named(name)) for name, cost in skill.spends.items()]


def _items(battle: Battle) -> list[str]:
    """In the ruleset's order, and without the gear that shares the bag."""
    return [item for item in battle.ruleset.items if battle.state.bag.count(item)]


def _row(words: Words, battle: Battle, command: Command, detail: str = "") -> Row[str]:
    name, move = command.name, move_of(battle, command)
    colour = colours.ICE if isinstance(move, Skill) and move.partners else colours.TEXT
    return Row(name, words.name(name), detail, move.icon, words.help(name), reason(words, battle, command), colour)


def _skill_row(words: Words, battle: Battle, hero: Fighter, name: str) -> Row[str]:
    detail = price(words, battle.ruleset.skills[name], hero.cooldowns.get(name, 0))
    row = _row(words, battle, PerformSkill(hero.number, skill=name), detail)
    if name not in battle.setup.upgraded:
        return row
    return replace(row, label=f"{row.label}+", help=f"{row.help} {words.upgrade(name)}".strip())


def _own_row(words: Words, entry: str, icon: str, refusal: str | None = None) -> Row[str]:
    label, help_line = words.say(f"battle.{entry}.label"), words.say(f"battle.{entry}.help")
    why_not = words.say(f"battle.refusal.{refusal}") if refusal else None
    return Row(entry, label, icon=icon, help=help_line, refusal=why_not)


def _forbidden_reason(words: Words, battle: Battle, hero: Fighter, command: Command, move: Move) -> str:
    if not is_forbidden(battle.state, hero, command, move):
        return words.say("battle.refusal.condition")
    use = use_of(battle.state, hero, command.name, move, command.TYPE)
    for name in hero.effects:
        if any(matches(forbidden, use) for forbidden in battle.ruleset.effects[name].forbids):
            return words.say("battle.refusal.forbidden_by", effect=words.name(name))
    return words.say("battle.refusal.forbidden")


def _partner_reason(words: Words, battle: Battle, hero: Fighter, name: str, tech: Skill) -> str:
    state, command = battle.state, PerformSkill(hero.number, skill=name)
    present = {each.id: each for each in performers_of(state, hero, tech)}
    able = [hero.id, *(key for key, each in present.items() if can_join(state, hero, each, command, tech))]
    partner_id = next(each for each in tech.partners if each not in able)
    partner = present.get(partner_id)
    lack, count = "away", 0
    if partner and partner.life and not partner.stunned and not partner.winding_up:
        if name in partner.cooldowns:
            lack, count = "cooldown", partner.cooldowns[name]
        else:
            lack, count = ("mana", tech.mana) if partner.mana < tech.mana else ("points", tech.points)
    return words.say(f"battle.refusal.partner_{lack}", hero=Named(partner_id), count=count)
