"""Levels, skills, and belongings that are never destroyed."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.world import moves_on_map
from game.world.floor import Chest
from game.world.party import Party, new_run
from tests.support import tower
from tests.support.built_in import content
from tests.support.tower import applied, fill_bag, go


def test_a_new_level_gives_only_what_it_adds():
    party = tower.walk(heroes=("bryn", "mira")).party
    (hero, fallen), growth, poison = party.heroes, content().fighters["bryn"].growth, (applied("poison", turns=3),)
    hero.life, hero.mana, hero.effects, fallen.life = 10, 1, poison, 0
    party.gain(99)
    assert (party.level, hero.life, hero.mana) == (1, 10, 1)
    party.gain(101)
    assert (party.level, hero.life, hero.mana) == (3, 10 + 2 * growth["life"], 1 + 2 * growth["mana"])
    assert (hero.effects, fallen.life) == (poison, 0)


def test_a_skill_needs_a_point_and_the_step_before_it():
    party = tower.walk().party
    hero = party.heroes[0]
    first, second, third = (name for name, skill in party.tree(hero).items() if skill.branch == 2)
    assert not party.learn(hero, first)
    party.gain(200)
    assert [party.skill_state(hero, name) for name in (first, second, third)] == ["open", "locked", "locked"]
    assert [party.learn(hero, name) for name in (second, first, first, second, third)] == [0, 1, 0, 1, 0]
    assert party.skill_state(hero, third) == "no_points"
    assert second in party.participant(hero).spec.skills


def test_no_hero_can_learn_their_whole_tree():
    party = Party(content(), new_run(content(), 1))
    party.gain(10**6)
    assert all(0 < party.points(hero) < len(party.tree(hero).keys() - party.spec(hero).skills) for hero in party.heroes)


def test_what_a_full_bag_cannot_take_from_a_chest_waits_on_the_floor():
    walk = tower.walk("@C", C=Chest(("potion", "fangs")))
    fill_bag(walk)
    go(walk, "r")
    walk.inventory.sell("tunic")
    walk.use()
    assert (walk.run.bag["potion"], walk.inventory.pile_at((0, 0)).goods) == (1, {"fangs": 1})


def test_gear_taken_off_with_a_full_bag_lies_at_the_partys_feet_and_the_hero_fights_without():
    walk = tower.walk()
    hero, sword = walk.run.heroes[0], walk.run.heroes[0].weapon
    fill_bag(walk)
    assert walk.inventory.equip(hero, "weapon", None).left == (sword,)
    assert walk.party.fighter(hero).weapon is walk.content.gear[walk.content.numbers.bare_hands]


def test_a_merchant_gives_no_credit_and_pays_half():
    walk = tower.walk()
    price = walk.run.gold = walk.inventory.price("revival")
    assert walk.inventory.buy("revival") and not walk.inventory.buy("revival")
    walk.inventory.sell("revival")
    assert (walk.run.gold, walk.run.bag) == (price // 2, {})


def test_an_item_is_not_spent_where_it_would_do_no_good():
    walk = tower.walk(heroes=("bryn", "mira"))
    hero = walk.run.heroes[0]
    stock = walk.run.bag = dict.fromkeys(("potion", "ether", "antidote", "revival", "bomb", "tonic"), 1)
    assert not any(moves_on_map.use_item(walk.party, item, hero) for item in stock)
    hero.life = 0
    assert [item for item in ("potion", "revival", "tonic") if moves_on_map.use_item(walk.party, item, hero)] == [
        "revival",
        "tonic",
    ]
    assert hero.life > 0 and [each.effect for each in hero.effects] == ["regeneration"]


def test_a_healing_skill_costs_its_mana_on_the_map():
    party = tower.walk(heroes=("mira",)).party
    mira = party.heroes[0]
    mira.life, mira.mana = 1, party.content.skills["mend"].mana
    assert moves_on_map.cast(party, mira, "mend", mira) and not moves_on_map.cast(party, mira, "mend", mira)
    assert mira.life > 1 and mira.mana == 0


@given(
    st.lists(
        st.tuples(st.sampled_from(["drop", "wear", "strip", "buy", "pick", "step"]), st.integers(0, 9)), max_size=40
    )
)
def test_nothing_is_ever_destroyed_and_the_bag_never_overflows(acts):
    walk = tower.walk("@.")
    run, inventory, hero = walk.run, walk.inventory, walk.run.heroes[0]
    fill_bag(walk)
    run.gold = 10**6

    def owned():
        worn = Counter(filter(None, (hero.weapon, hero.shield, hero.armour)))
        return sum((Counter(pile.goods) for pile in run.floor_state.piles), worn + Counter(run.bag))

    expected = owned()
    for act, number in acts:
        carried = list(run.bag)[number % len(run.bag)] if run.bag else None
        if act == "drop" and carried:
            inventory.drop(carried)
        elif act == "wear" and carried and inventory.fits(hero, carried):
            inventory.equip(hero, walk.content.gear[carried].slot, carried)
        elif act == "strip":
            inventory.equip(hero, ("weapon", "shield", "armour")[number % 3], None)
        elif act == "buy":
            goods = ("potion", "grave_blade")[number % 2]
            inventory.buy(goods, hero if number % 4 == 1 else None)
            expected[goods] += 1
        elif act == "pick":
            walk.use()
        else:
            go(walk, "lr"[number % 2])
        assert owned() == expected
        assert len(inventory.bag.stacks()) <= walk.content.numbers.bag_slots
