"""The gauge clock's alarms. Ringing them in order is all that there is to playing a battle forward."""

from heapq import heappop

from game.rules.resolve import start_move, turns
from game.rules.resolve.transaction import Transaction
from game.rules.state.battle_state import Alarm, BattleState


def ring_next(state: BattleState, watched: bool) -> Transaction | None:
    """Ring the earliest alarm, which must be due. None if it had been overtaken, and rang for nobody."""
    due, alarm, whose = heappop(state.alarms)
    if alarm == Alarm.TIME:
        turns.ring_timer(tx := Transaction(state, watched), period=whose)
        return tx
    fighter = state.roster.fighters[whose]
    if alarm == Alarm.TURN:
        happen, wanted = turns.take_turn, fighter.gauge.due == due
    elif alarm == Alarm.ACT:
        happen, wanted = start_move.act_on_intent, fighter.acts_at == due
    elif alarm == Alarm.WINDUP:
        happen, wanted = start_move.finish_windup, fighter.intent is not None and fighter.intent.windup_ends == due
    elif alarm == Alarm.GUARD:
        happen, wanted = turns.end_guard, fighter.guard_ends == due
    elif alarm == Alarm.RESTED:
        happen, wanted = turns.end_rest, fighter.gauge.since == due
    else:
        happen, wanted = turns.announce_intent, fighter.intent is not None
    if not wanted:
        return None
    tx = Transaction(state, watched)
    happen(tx, fighter)
    return tx
