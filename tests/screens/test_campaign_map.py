"""Challenges, lanterns, running with the mouse, the tip on walking, and which bosses Battles names."""

from game.screens.battle.screen import BattleScreen
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.floor import FloorScreen
from game.screens.campaign.story import SceneScreen
from game.screens.title.battles import BattlesScreen
from game.shell.buttons import Button, Device
from game.shell.canvas import clear_surface
from game.world import story
from game.world.floor import Rest
from game.world.party import Party, new_run
from game.world.saves import save_slot
from tests.support.built_in import content
from tests.support.climbing import set_down
from tests.support.driver import Driver


def test_a_boss_attacks_after_its_challenge_and_is_then_the_goal_and_no_secret():
    with Driver(draw=False) as player:
        hidden = BattlesScreen(player.app, content())
        assert hidden.secret >= {"alpha", "sexton", "warden"}
        assert "Greymane" not in [row.label for row in player.show(hidden).menu.rows]

        run = new_run(content(), 1)
        run.scenes += [name for name, scene in content().scenes.items() if not scene.fight]
        run.beaten += [name for name, each in content().encounters.items() if each.floor == 1 and not each.boss]
        party = Party(content(), run)
        screen = player.show(FloorScreen(player.app, party, Autosave(player.app, party, save_slot(1))))
        assert story.goal(screen.walk) == "den"
        [line] = [each for each in screen.walk.floor.triggers if each.scene == "alpha_meet"]
        run.at = screen.walk.leader.cell = line.columns[2], line.rows[0]
        player.until(lambda: isinstance(player.top, SceneScreen))
        player.press(Button.BACK)
        player.until(lambda: isinstance(player.top, BattleScreen), frames=120)
        assert (player.top.attempt.battle.setup.encounter, story.goal(screen.walk)) == ("alpha", "beat_alpha")
        assert hidden.secret - BattlesScreen(player.app, content()).secret == {"alpha"}


def test_the_tip_on_walking_goes_with_the_first_victory_however_few_the_steps():
    def tip_shows():
        screen.hud.draw(canvas := clear_surface((640, 360)), unsaved=False)
        return canvas.get_at((320, 40)).a > 0

    with Driver(draw=False) as player:
        screen = set_down(player, "@........")
        assert tip_shows()
        screen.walk.run.statistics.victories = 1
        assert not tip_shows()


def test_the_mouse_switches_running_on_and_off():
    with Driver(device=Device.MOUSE, draw=False) as player:
        screen = set_down(player, "@........")
        walk, paces = screen.walk, []
        for column in (2, 4, 6):
            player.click(screen.view.box_of((column, 0)))
            player.until(lambda column=column: walk.leader.cell == (column, 0))
            paces.append(walk.leader.arrives - walk.leader.set_off)
            player.click_prompt(screen.hud.prompts, Button.FAST)
            player.wait()
        assert paces == [walk.content.walking.pace, walk.content.walking.hurry_pace, walk.content.walking.pace]


def test_a_lantern_asks_before_it_is_spent():
    with Driver(draw=False) as player:
        screen = set_down(player, "@R", R=Rest())
        hero = screen.run.heroes[0]
        for answer, life in ((False, 1), (True, screen.party.spec(hero).life)):
            hero.life = 1
            player.press(Button.RIGHT)
            player.until(lambda: player.top is not screen)
            player.choose(player.top.menu, answer)
            assert (hero.life, screen.walk.is_spent((1, 0))) == (life, answer)
