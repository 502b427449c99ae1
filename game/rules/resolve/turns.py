"""What happens to fighters unasked: the opening, each turn, the end of a guard, and timed triggers."""

from game.rules.resolve import effects, life
from game.rules.resolve.cause import Cause
from game.rules.resolve.close_transaction import close_transaction
from game.rules.resolve.commit import add_own_steps, begin_upkeep, finish_action, run_triggers
from game.rules.resolve.conditions import use_of
from game.rules.resolve.targeting import numbers_of
from game.rules.resolve.transaction import Transaction
from game.rules.resolve.trial import worst_hit
from game.rules.resolve.triggers import announce, announce_to_encounter, is_heard
from game.rules.state.fighter import Fighter


def open_battle(tx: Transaction, fighters: list[Fighter]) -> None:
    """Everyone enters in one action, and the gauges start as it ends."""
    setup = tx.state.setup
    for fighter in fighters:
        tx.join(fighter)
    for trigger in setup.triggers:
        tx.listen_for(trigger, to_anyone=True)

    tx.begin_rolls(("opening",))
    action = tx.begin_action(0, numbers_of(fighters), (), "opening")
    after_strike = add_own_steps(tx, action)
    for fighter in fighters:
        if fighter.standing:
            tx.set_gauge(fighter, _opening_fill(tx, fighter), since=0)
            cause = Cause(fighter, "opening")
            announce(tx, "battle_start", fighter, cause)
            life.announce_low_life(tx, cause, fighter)
    announce_to_encounter(tx, "battle_start")
    finish_action(tx, action, after_strike)
    close_transaction(tx)


def _opening_fill(tx: Transaction, fighter: Fighter) -> int:
    tuning = fighter.tuning
    ahead = {"first_strike": "party", "ambush": "enemy"}.get(tx.state.setup.opening)
    if fighter.side == ahead:
        return tuning.gauge_size
    spread = tuning.opening_most - tuning.opening_least
    extra = tx.rolls.roll(spread + 1, "gauge_die", fighter) if spread > 0 else 0
    return tuning.gauge_size * (tuning.opening_least + extra) // 100


def take_turn(tx: Transaction, fighter: Fighter) -> None:
    tx.begin_turn(fighter)
    if fighter.intent:
        # A tick later, so that a hero whose turn comes on the same tick goes first.
        tx.act_at(fighter, tx.state.clock + 1)
    if fighter.effects or fighter.broken or is_heard(tx, "turn", fighter):
        tx.begin_rolls((fighter.number, "turn", fighter.turns))
        let_effects_act(tx, fighter)
    if not fighter.follows_tactics:
        tx.prompt(fighter)
    close_transaction(tx)


def let_effects_act(tx: Transaction, fighter: Fighter) -> None:
    """All `turn` triggers fire, and then each effect that the turn began with counts down."""
    action, after_strike = begin_upkeep(tx, fighter)
    if fighter.stunned:
        tx.post(fighter, "dazed")
    if fighter.broken:
        tx.set_poise(fighter, fighter.spec.poise)
    borne = list(fighter.effects)
    announce(tx, "turn", fighter, Cause(fighter, "turn"))
    run_triggers(tx, action, after_strike)
    tx.credit(fighter.number, "turn")
    effects.count_down(tx, fighter, borne)
    if not fighter.dismissed:
        tx.post(fighter, "status")
    finish_action(tx, action, after_strike)


def announce_intent(tx: Transaction, fighter: Fighter) -> None:
    intent = fighter.intent
    assert intent
    use = use_of(tx.state, fighter, intent.command.name, intent.move, intent.command.TYPE, intent.misdirected)
    victim, life_lost = worst_hit(tx.state, fighter, intent)
    tx.begin_rolls((fighter.number, "intent", fighter.commits, fighter.idle_turns))
    announce(tx, "intent", fighter, Cause(fighter, intent.command.name, use), victim, amount=life_lost)
    if tx.firings:
        action, after_strike = begin_upkeep(tx, tx.firings[0].cause.user)
        finish_action(tx, action, after_strike)
        close_transaction(tx)


def end_guard(tx: Transaction, fighter: Fighter) -> None:
    tx.begin_rolls((fighter.number, "guard"))
    action, after_strike = begin_upkeep(tx, fighter)
    tx.drop_guard(fighter)
    finish_action(tx, action, after_strike)
    close_transaction(tx)


def end_rest(tx: Transaction, fighter: Fighter) -> None:
    """Nothing changes, but whoever watches is told that the gauge runs again."""
    tx.touched[fighter.number] = fighter


def ring_timer(tx: Transaction, period: int) -> None:
    state = tx.state
    tx.set_timer(period)
    tx.grow(1)
    tx.begin_rolls(("time", state.clock, period))
    for fighter in list(state.roster.fighters):
        if fighter.standing and is_heard(tx, "time", fighter):
            announce(tx, "time", fighter, Cause(fighter, "time"), period=period)
    announce_to_encounter(tx, "time", period)
    if tx.firings:
        action, after_strike = begin_upkeep(tx, tx.firings[0].cause.user)
        finish_action(tx, action, after_strike)
    close_transaction(tx)
