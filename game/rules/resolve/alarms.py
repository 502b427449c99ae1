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
    if alarm == Alarm.TURN and fighter.gauge.due == due:
        happen = turns.take_turn
    elif alarm == Alarm.ACT and fighter.acts_at == due:
        happen = start_move.act_on_intent
    elif alarm == Alarm.WINDUP and fighter.intent and fighter.intent.windup_ends == due:
        happen = start_move.finish_windup
    elif alarm == Alarm.GUARD and fighter.guard_ends == due:
        happen = turns.end_guard
    elif alarm == Alarm.RESTED and fighter.gauge.since == due:
        happen = turns.end_rest
    elif alarm == Alarm.DECLARED and fighter.intent:
        happen = turns.announce_intent
    else:
        return None
    tx = Transaction(state, watched)
    happen(tx, fighter)
    return tx
