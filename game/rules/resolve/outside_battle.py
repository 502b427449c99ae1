"""Moves and turns on the map. They take the same road as in a battle, and count at once."""

from game.rules.protocol.commands import Command
from game.rules.queue.ledger import Entry
from game.rules.resolve.commit import commit_intent
from game.rules.resolve.targeting import numbers_of, performers_of, reachable, targets_of
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.turns import let_effects_act
from game.rules.spec.conditions import Side
from game.rules.spec.moves import Skill
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Participant, Setup
from game.rules.state.bag import Bag
from game.rules.state.battle_state import BattleState
from game.rules.state.dice import KeyedDice
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent


def gather(
    ruleset: Ruleset, side: Side, members: tuple[Participant, ...], bag: dict[str, int], seed: int, least_life: int
) -> BattleState:
    """One side by itself. No damage takes any of the party under `least_life`."""
    setup = Setup(seed=seed, party=members, enemies=(), bag=bag, can_flee=False)
    state = BattleState(ruleset, setup, KeyedDice(seed), Bag(ruleset, bag), least_life)
    tx = Transaction(state)
    for number, member in enumerate(members):
        tx.join(Fighter(ruleset, member, number, side))
    return state


def perform(state: BattleState, command: Command) -> bool:
    """Pay for a command and carry it out, if it reaches anybody. The map has no points, cooldowns or wind-ups."""
    actor, move = state.roster.fighters[command.actor], command.move(state.ruleset)
    assert move
    targets = targets_of(move, reachable(state, actor, move), command.target)
    performers = performers_of(state, actor, move)
    if not targets or (isinstance(move, Skill) and any(each.mana < move.mana or not each.life for each in performers)):
        return False
    tx = Transaction(state)
    for performer in performers:
        tx.pay(performer, command.name, move)
    commit_intent(tx, Intent(command, move, numbers_of(targets), (actor.number,)), performers)
    return True


def take_turn(state: BattleState, number: int) -> list[Entry]:
    """Let a fighter's effects act, and return what they did."""
    tx = Transaction(state)
    tx.begin_rolls((number, "turn"))
    let_effects_act(tx, state.roster.fighters[number])
    return tx.posted
