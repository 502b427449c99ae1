"""The gauge clock's alarms. Ringing them in order is all that there is to playing a battle forward."""

from game.rules.resolve import start_move, turns
from game.rules.resolve.transaction import Transaction
from game.rules.state import alarm
from game.rules.state.battle_state import BattleState


def ring_next(state: BattleState, watched: bool) -> Transaction | None:
    """Ring the earliest alarm, which must be due. None if it had been overtaken, and rang for nobody."""
    due, kind, whose = state.alarms.pop(0)
    if kind == alarm.TIME:
        turns.ring_timer(tx := Transaction(state, watched), period=whose)
        return tx
    fighter = state.roster.fighters[whose]
    if kind == alarm.TURN:
        happen, wanted = turns.take_turn, fighter.gauge.due == due
    elif kind == alarm.ACT:
        happen, wanted = start_move.act_on_intent, fighter.acts_at == due
    elif kind == alarm.WINDUP:
        happen, wanted = start_move.finish_windup, fighter.intent is not None and fighter.intent.windup_ends == due
    elif kind == alarm.GUARD:
        happen, wanted = turns.end_guard, fighter.guard_ends == due
    elif kind == alarm.RESTED:
        happen, wanted = turns.end_rest, fighter.gauge.since == due
    else:
        happen, wanted = turns.announce_intent, fighter.intent is not None
    if not wanted:
        return None
    tx = Transaction(state, watched)
    happen(tx, fighter)
    return tx
