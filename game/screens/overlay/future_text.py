"""Foresight put into words: what an intent will do, and how that has changed."""

from game.rules.protocol import events as ev
from game.screens.overlay.action_log import Revision
from game.screens.overlay.wording import Wording, signed


def results(seen: ev.Foreseen, wording: Wording, brief: bool = False) -> list[str]:
    """A phrase for each fighter whom it will change, or else one that says why there is none."""
    if seen.stopped:
        return [wording.say(f"stopped.{seen.stopped}", move=wording.words.name(seen.move))]
    if seen.due is None:
        return [wording.say("future.too_far")]
    changes = [each for each in seen.changes if each.life or each.missed or (each.effects and not brief)]
    phrases = [f"{wording.name(each.fighter)} {_change(each, wording, brief)}" for each in changes]
    return phrases or [wording.say("future.harmless")]


def rule_number(intent: ev.Intended) -> str:
    """Such as "wolf #2". The Why page has the rest of the rule."""
    return (intent.rule or "").partition(":")[0]


def net_life(seen: ev.Foreseen) -> int:
    """What it does to everybody but its user, whose own poison would only confuse the sum."""
    return sum(change.life for change in seen.changes if change.fighter != seen.fighter)


def differences(revision: Revision, wording: Wording) -> list[str]:
    """Each value that has changed, as old and new."""
    before, after, say = revision.before, revision.after, wording.say
    found = []
    if (before.move, before.targets) != (after.move, after.targets):
        found.append(say("future.was", deed=wording.describe(before)))
    if before.due is None or after.due is None:
        old_result, new_result = (", ".join(results(each, wording, brief=True)) for each in (before, after))
        return found if old_result == new_result else [*found, f"{old_result} → {new_result}"]
    old, new = ({each.fighter: _change(each, wording) for each in seen.changes} for seen in (before, after))
    for slot in old | new:
        was, now = old.get(slot) or "0", new.get(slot) or "0"
        if was != now:
            found.append(f"{wording.name(slot)} {was} → {now}")
    if before.due != after.due:
        found.append(say("future.moved", old=before.due, new=after.due))
    return found


def cause(revision: Revision, wording: Wording) -> str:
    after = revision.after
    if after.changed_by is None:
        return wording.say("future.by_time", tick=after.tick)
    key = "future.by_intent" if revision.by_intent else "future.by_order"
    return wording.say(
        key, tick=after.tick, fighter=wording.name(after.changed_by), move=wording.move(after.changed_with)
    )


def _change(change: ev.ForeseenChange, wording: Wording, brief: bool = False) -> str:
    amount = signed(change.life) if change.life else wording.say("kind.miss") if change.missed else ""
    notes = [wording.say("future.falls")] if change.falls else []
    if not brief:
        notes += [wording.say(f"mark.{mark}") for mark in change.marks]
        notes += [wording.words.name(effect) for effect in change.effects]
    return f"{amount} ({', '.join(notes)})".strip() if notes else amount
