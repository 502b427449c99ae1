"""What makes each encounter of the classics pack the design that it is named after."""

import shutil

import pytest

from game.audit.report import audit
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.replay.file import encode_replay
from game.replay.resimulate import first_difference
from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformAttack, PerformSkill, UseItem
from game.rules.resolve.refusal import Refusal
from tests.support.built_in import content, played
from tests.support.classics import CLASSICS, FOLDER, Classic, classics, classics_files
from tests.support.invariants import check_invariants
from tests.support.promise import check_promise


def lost(fight, number):
    return fight[number].spec.life - fight[number].life


def test_the_pack_passes_check():
    assert audit(classics_files()) == []
    assert classics().encounters.keys() - content().encounters.keys() == set(CLASSICS)


@pytest.mark.parametrize("name", CLASSICS)
def test_each_file_stands_alone(name, tmp_path):
    (tmp_path / "content").mkdir()
    shutil.copy(FOLDER / f"content/{name}.toml", tmp_path / "content")
    assert name in load_content(PackFiles.with_packs([tmp_path])).encounters


@pytest.mark.parametrize("name", CLASSICS)
def test_bots_play_it_to_an_end_and_the_replay_verifies(name):
    for seed, policy in enumerate(("tactics", "random")):
        replay = played(name, seed, policy, classics())
        assert replay.outcome in ("victory", "defeat")
        check_invariants(replay.events)
        check_promise(replay.events, asks_about_intents=name == "escort")
        encode_replay(replay)
        assert first_difference(classics(), replay) is None


def test_shell_hides_looks_different_and_answers_any_hit_until_it_comes_out():
    fight = Classic("shell")
    fight.attack(0, 3)
    assert lost(fight, 0) == 0
    fight.use("withdraw", 3)
    assert fight[3].status().sprite == "tickbomb"
    assert fight.refusal(PerformAttack(3, 0)) is Refusal.FORBIDDEN
    fight.attack(2, 3)
    fight.use("ice_lance", 1, 3)
    assert [told.target for told in fight.all(ev.Told, key="skill", thing="discharge")] == [2, 1]
    fight.until(lambda: not fight[3].effects)
    fight.attack(0, 3)
    assert (fight[3].status().sprite, lost(fight, 0)) == ("spider", 0)


def test_summoner_calls_helpers_who_act_and_who_leave_when_it_falls():
    fight = Classic("summoner", free=True)
    fight.until(lambda: fight.all(ev.Committed, fighter=4, command="attack"))
    assert [one.id for one in fight.battle.state.roster.enemies] == ["piper", "rat", "rat"]
    fight[3].life = fight.battle.runner.ledger.landed_life[3] = 1
    fight.attack(0, 3)
    assert fight.battle.outcome == "victory"
    assert [event.fighter for event in fight.all(ev.Landed, kind="dismissed")] == [4, 5]


def test_waves_the_second_band_enters_when_the_first_has_fallen_and_no_third():
    fight = Classic("waves")
    fight.fell(3)
    assert len(fight.battle.fighters) == 5
    fight.fell(4)
    assert [(one.id, one.row) for one in fight.battle.fighters[5:]] == [*[("wolf", "front")] * 2, ("shaman", "back")]
    for enemy in (5, 6, 7):
        assert fight.battle.outcome is None
        fight.fell(enemy)
    assert fight.battle.outcome == "victory"


def test_parts_the_core_is_shielded_while_any_limb_lives():
    fight = Classic("parts")
    for limb in (3, 4):
        fight.attack(0, 5)
        assert lost(fight, 5) == 0
        fight.fell(limb)
    fight.attack(0, 5)
    assert lost(fight, 5) > 0


def test_doom_counts_down_in_sight_and_then_kills():
    fight = Classic("doom")
    fight.use("condemn", 3, 0)
    fight.until(lambda: fight.all(ev.Fell, fighter=0))
    shown = [effect.turns for landed in fight.all(ev.Landed, fighter=0) for effect in landed.status.effects]
    assert list(dict.fromkeys(shown)) == [4, 3, 2, 1]
    assert fight.ruleset.effects["death_sentence"].countdown


def test_reflect_bounces_spells_but_not_weapons():
    fight = Classic("reflect")
    fight.use("ice_lance", 1, 2)
    assert lost(fight, 1) > 0 == lost(fight, 2)
    fight.attack(0, 2)
    assert lost(fight, 2) > 0 == lost(fight, 0)


@pytest.mark.parametrize(("spell", "caster", "target"), [("ice_lance", 1, 2), ("ghostfire", 2, 1)])
def test_reflect_bounces_once_between_two_mirrors(spell, caster, target):
    fight = Classic("reflect")
    fight.use("glaze", 1, 1)
    fight.use(spell, caster, target)
    assert [(hit.fighter, "redirected" in hit.marks) for hit in fight.all(ev.Landed, kind="hit")] == [(caster, True)]


def acted(fight, number):
    return fight.all(ev.Committed, fighter=number, command="attack")


def test_sleep_costs_a_hero_turns_until_they_are_hurt():
    fight = Classic("sleep")
    fight.use("lullaby", 3, 0)
    fight.turn(0)
    assert fight.refusal(PerformAttack(0, 3)) is Refusal.CANNOT_ACT
    fight.attack(4, 0)
    assert fight.all(ev.Landed, fighter=0, kind="cured", thing="asleep")
    fight.attack(0, 3)


def test_sleep_costs_an_enemy_turns_until_it_is_hurt():
    fight = Classic("sleep", free=True)
    fight.use("lullaby", 1, 4)
    before = len(acted(fight, 4))
    fight.turn(4)
    fight.wait(5)
    assert len(acted(fight, 4)) == before
    fight.attack(2, 4)
    assert fight.all(ev.Landed, fighter=4, kind="cured", thing="asleep")
    fight.turn(4)
    fight.wait(5)
    assert len(acted(fight, 4)) == before + 1


def test_silence_stops_a_heros_spells_but_not_their_weapon_or_items():
    fight = Classic("silence")
    fight.use("hush", 3, 1)
    fight.turn(1)
    assert fight.refusal(PerformSkill(1, 3, skill="ice_lance")) is Refusal.FORBIDDEN
    assert fight.refusal(PerformAttack(1, 3)) is None
    assert fight.refusal(UseItem(1, 1, item="potion")) is None


def test_silence_makes_an_enemy_give_up_the_spell_that_it_intended():
    fight = Classic("silence", free=True)
    fight.until(lambda: fight[1].points and fight[4].intent and fight[4].intent.command.name == "firespit")
    fight.use("hush", 1, 4)
    since = len(fight.events)
    fight.until(lambda: "silenced" not in fight[4].effects)
    moves = {event.move for event in fight.events[since:] if isinstance(event, ev.Committed) and event.fighter == 4}
    assert "firespit" not in moves and moves - {"turn"}


def test_charm_turns_a_hero_on_the_party_and_then_gives_them_back():
    fight = Classic("charm")
    fight.use("beguile", 3, 0)
    assert fight.refusal(PerformAttack(0, 3)) is Refusal.CANNOT_ACT
    fight.until(lambda: not fight[0].effects)
    assert {attack.targets for attack in acted(fight, 0)} in ({(1,)}, {(2,)}, {(1,), (2,)})
    fight.attack(0, 3)


def test_charm_turns_an_enemy_on_its_own_side_at_once_and_then_back():
    fight = Classic("charm", free=True)
    fight.use("beguile", 1, 4)
    assert fight[4].intent.targets == (3,)
    fight.until(lambda: "charmed" not in fight[4].effects)
    assert lost(fight, 3) > 0
    assert fight[4].intent.targets[0] < 3


def test_jump_leaves_the_field_cannot_be_targeted_and_lands_later():
    fight = Classic("jump")
    fight.until(lambda: fight[2].points)
    fight.use("high_jump", 0)
    assert fight[0].status().hidden and lost(fight, 2) == 0
    assert fight.refusal(PerformAttack(2, 0)) is Refusal.NO_SUCH_TARGET
    fight.turn(0)
    assert not fight[0].status().hidden and lost(fight, 2) > 2 * fight[0].stats["strength"]
    assert fight.refusal(PerformAttack(2, 0)) is None


def test_steal_takes_loot_once():
    fight = Classic("steal")
    for _ in range(2):
        fight.use("pilfer", 1, 2)
        assert fight.battle.state.bag.count("bomb") == 1
    assert fight.told("steal") == ["steal"] and fight.told("nothing_to_steal") == ["nothing_to_steal"]


def test_limit_fills_with_damage_taken_unlocks_a_skill_and_is_spent():
    fight = Classic("limit")
    fight.until(lambda: fight[0].points)
    while fight[0].counts.get("grit", 0) < 100:
        assert fight.refusal(PerformSkill(0, 1, skill="last_word")) is Refusal.NOT_CHARGED
        fight.attack(1, 0)
    assert lost(fight, 0) * 2 >= fight[0].spec.life
    assert fight.all(ev.Landed, fighter=0)[-1].status.counts == {"grit": 100}
    fight.use("last_word", 0, 1)
    assert fight.all(ev.Landed, fighter=0)[-1].status.counts == {"grit": 0}
    assert lost(fight, 1) > 3 * fight[0].stats["strength"]


def test_gravity_takes_from_the_targets_life_and_the_users_missing_life():
    fight = Classic("gravity")
    fight.use("halve", 3, 0)
    assert lost(fight, 0) == fight[0].spec.life // 2
    fight.attack(0, 3)
    fight.use("grudge", 3, 1)
    assert lost(fight, 1) == lost(fight, 3) - fight[1].stats["defence"]


def test_absorb_is_healed_by_its_own_element():
    fight = Classic("absorb")
    fight.attack(0, 3)
    wounded = lost(fight, 3)
    fight.use("ice_lance", 1, 3)
    assert lost(fight, 3) < wounded
    assert "chill" not in fight[3].effects


def test_thorns_hurt_whoever_leaps_in_and_go_round_once():
    fight = Classic("thorns")
    fight.attack(0, 2)
    hit, harm = (event for event in fight.all(ev.Landed) if event.life)
    assert (hit.fighter, harm.fighter, -harm.life) == (2, 0, -hit.life // 2)
    fight.use("ice_lance", 1, 2)
    assert lost(fight, 1) == 0


def test_phoenix_revives_the_last_hero_once():
    fight = Classic("phoenix")
    while not fight.all(ev.Fell):
        fight.attack(1, 0)
    assert (fight[0].life, fight.battle.outcome) == (fight[0].spec.life // 2, None)
    fight.attack(0, 1)
    fight.fell(0, by=1)
    assert (len(fight.all(ev.Fell)), fight.battle.outcome) == (2, "defeat")


def test_survive_is_won_after_thirty_seconds():
    fight = Classic("survive")
    fight.until(lambda: fight.battle.outcome)
    assert (fight.battle.outcome, fight.battle.clock) == ("victory", 30 * ev.TICKS_A_SECOND)
    assert fight.events[0].objective == "hold_out"


def test_escort_is_lost_when_the_guest_falls_but_not_when_a_hero_does():
    fight = Classic("escort")
    fight.fell(1, by=3)
    assert fight.battle.outcome is None
    fight.fell(5, by=3)
    assert fight.battle.outcome == "defeat"


def test_parley_has_a_line_for_each_phase_and_holds_the_clock():
    fight = Classic("parley")
    fight.fell(3)
    said = fight.all(ev.Landed, kind="say")
    assert [(line.fighter, line.thing) for line in said] == [
        (3, "toll_demand"),
        (3, "toll_haggle"),
        (3, "toll_plead"),
        (0, "toll_reply"),
    ]
    assert fight.battle.tick - fight.battle.clock >= len(said) * fight.ruleset.sequences["say"].steps[0].ticks


def test_pushback_knocks_a_foe_back_along_the_timeline_but_cannot_lock_it():
    fight = Classic("pushback")
    fight.until(lambda: fight[0].points and fight[1].points)
    fight.turn(2)
    due = fight[2].gauge.due
    for hero in (0, 1):
        fight.use("shove", hero, 2)
        assert fight[2].gauge.due == due + 120
