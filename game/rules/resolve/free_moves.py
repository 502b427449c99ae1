"""Which move an operation plays or teaches: `use`, `use_item`, `repeat` and `learn`."""

from game.rules.resolve.cause import Cause, Interruption, MoveUse
from game.rules.resolve.conditions import use_of
from game.rules.resolve.transaction import Transaction
from game.rules.spec.bounds import MOST_SKILLS
from game.rules.spec.counter_and_cover import COUNTER
from game.rules.spec.moves import Item, Move
from game.rules.spec.operations import Operation
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter


def move_to_play(state: BattleState, interruption: Interruption) -> MoveUse | None:
    """None if there is no such move, or it is an item that the user cannot take from the bag."""
    operation, cause, target = interruption.operation, interruption.cause, interruption.target
    move: Move | None
    if operation.do == "repeat":
        name, move, command = _seen(cause, target) or ("", None, "")
    elif operation.item:
        name, move, command = operation.item, state.ruleset.items.get(operation.item), "item"
    elif cause.trigger and cause.trigger.name == COUNTER:
        name, move, command = COUNTER, state.ruleset.commands[COUNTER], "skill"
    else:
        name, move, command = operation.skill or "", state.ruleset.skills.get(operation.skill or ""), "skill"
    if move is None or (isinstance(move, Item) and not (cause.user.side == "party" and state.bag.count(name))):
        return None
    return use_of(state, cause.user, name, move, command)


def learn(tx: Transaction, operation: Operation, cause: Cause, target: Fighter, amount: int) -> None:
    user = cause.user
    name, _, command = _seen(cause, target) or ("", None, "")
    skill = tx.ruleset.skills.get(name) if command == "skill" else None
    if skill and not skill.partners and name not in user.skills and len(user.skills) < MOST_SKILLS:
        tx.teach(user, name)


def _seen(cause: Cause, target: Fighter) -> tuple[str, Move, str] | None:
    use = cause.provoked_by
    return (use.name, use.move, use.command) if use else target.last_move
