"""Trying a command on a copy of the state, for tactics and triggers that ask what it would do."""

from game.rules.protocol.commands import Command
from game.rules.resolve.commit import commit_intent
from game.rules.resolve.targeting import numbers_of, performers_of, reachable, targets_of
from game.rules.resolve.transaction import Transaction
from game.rules.spec.moves import Move
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter
from game.rules.state.intent import Intent


def after_command(state: BattleState, command: Command, move: Move) -> BattleState:
    """How things would stand if the command were committed now, with no cost and no wind-up."""
    twin = state.copy()
    actor = twin.roster.fighters[command.actor]
    if targets := targets_of(move, reachable(twin, actor, move), command.target):
        intent = Intent(command, move, numbers_of(targets), (actor.number,))
        commit_intent(Transaction(twin), intent, performers_of(twin, actor, move))
    return twin


def life_after_windups(state: BattleState, fighter: Fighter) -> int:
    """A fighter's life if their foes' wind-ups were all committed now, the soonest first."""
    winding = [foe for foe in state.roster.foes(fighter) if foe.winding_up]
    if not winding:
        return fighter.life
    twin = state.copy()
    fighters = twin.roster.fighters
    for foe in sorted(winding, key=lambda each: (each.intent and each.intent.windup_ends) or 0):
        if intent := fighters[foe.number].intent:  # An earlier one may have stopped it, or it may be a partner's.
            _commit_now(twin, intent)
    return fighters[fighter.number].life


def worst_hit(state: BattleState, fighter: Fighter, intent: Intent) -> tuple[Fighter | None, int]:
    """The foe who would lose the greatest share of their life to an intent committed now, and how much life."""
    twin = state.copy()
    _commit_now(twin, intent)
    losses = [(foe, foe.life - twin.roster.fighters[foe.number].life) for foe in state.roster.foes(fighter)]
    hurt = [(foe, loss) for foe, loss in losses if loss > 0]
    return max(hurt, key=lambda pair: pair[1] * 1000 // pair[0].life) if hurt else (None, 0)


def _commit_now(twin: BattleState, intent: Intent) -> None:
    tx, fighters = Transaction(twin), twin.roster.fighters
    tx.end_intent(fighters[intent.command.actor], None)
    if intent.targets:
        commit_intent(tx, intent, twin.roster.numbered(intent.performers))
