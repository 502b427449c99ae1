"""The whole game, from New Game to the ending, through the real screens."""

import random

import pytest

from game.screens.campaign.ending import EndingScreen
from game.screens.title.screen import TitleScreen
from game.shell.buttons import Device
from game.world.saves import save_slot
from tests.support import soak
from tests.support.built_in import content
from tests.support.climbing import Climber, floor_screen, save_and_quit, title
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver


def stretch(device, entry, until, scenes):
    """One sitting, in a window of its own. Each kind of screen is drawn now and then."""
    with Driver(device=device, draw=False) as player, watch_cuts() as cuts:
        player.choose(title(player).menu, entry)
        if entry == "new_game":
            player.choose(player.top.menu, "easy")
            player.choose(player.top.menu, "wait")
        screen, climber, turns = floor_screen(player), Climber(player), iter(range(10**6))

        def done():
            if player.top is not screen or next(turns) % 40 == 0:
                player.screenshot()
            return until(player, screen)

        climber.play(done)
        if player.top is screen:
            save_and_quit(player)
        assert isinstance(player.top, TitleScreen)
    scenes += climber.scenes
    assert cuts == set()
    assert save_slot(1).peek().run == screen.run
    return screen.run


def reaching(floor):
    return lambda player, screen: (
        screen.run.floor == floor and screen.has_control and len(screen.run.floor_state.walked) > 3
    )


@pytest.mark.long
@pytest.mark.parametrize("seed", range(soak.amount(1, 6)))
def test_a_bot_plays_from_new_game_to_the_ending_saving_and_reloading_on_the_way(seed):
    random.seed(seed)
    devices, scenes = [*Device, *Device][seed % 3 :], []
    stretch(devices[0], "new_game", reaching("floor2"), scenes)
    stretch(devices[1], "continue", reaching("floor3"), scenes)
    run = stretch(devices[2], "continue", lambda player, _: isinstance(player.top, TitleScreen), scenes)

    assert sorted(scenes) == sorted(content().scenes)
    assert set(run.beaten) == {name for name, encounter in content().encounters.items() if encounter.floor}
    assert all(hero.learnt and hero.weapon != content().fighters[hero.id].weapon for hero in run.heroes)
    assert run.statistics.blood > 0 and run.statistics.notes == 16

    with Driver(draw=False) as player:
        player.choose(title(player).menu, "continue")
        player.until(lambda: any(isinstance(screen, EndingScreen) for screen in player.app.screens))
