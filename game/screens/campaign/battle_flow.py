"""One meeting with an enemy: the battle, the save, the rewards, and spending them."""

from collections.abc import Callable

from game.files.errors import BadInput
from game.rules.battle import Battle
from game.screens.battle.attempt import Result
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.equipment import offer_upgrades
from game.screens.campaign.rewards import RewardsPage
from game.screens.campaign.skills import SkillsPage
from game.screens.widgets.dialog import message
from game.shell.app import App
from game.world import fights
from game.world.events import EnemyMet
from game.world.rewards import Rewards
from game.world.walk import Walk


class BattleFlow:
    """The run does not change until the battle is won or fled, so a game killed before then loses only the fight."""

    def __init__(
        self,
        app: App,
        walk: Walk,
        autosave: Autosave,
        met: EnemyMet,
        then: Callable[[bool, bool], None],
        to_title: Callable[[], None],
    ) -> None:
        """`then` is told whether the player gave up, and whether they had lost any try."""
        self._app, self._walk, self._autosave, self._met, self._then = app, walk, autosave, met, then
        self._to_title = to_title
        self._decided = False
        self._rewards: Rewards | None = None

    def begin(self) -> None:
        app = self._app
        self._autosave.now()
        setup = fights.setup_for(self._walk, self._met, app.settings.difficulty)
        try:
            screen = BattleScreen(
                app, self._walk.content, setup, campaign=True, on_decided=self._decide, on_quit=self._quit
            )
        except BadInput as error:
            # Otherwise the enemy would catch the party again as soon as the message was closed.
            self._met.enemy.daze(self._walk.now)
            self._walk.grant_grace()
            app.push(message(app, str(error)))
        else:
            app.push(screen, self._leave)

    def _decide(self, battle: Battle) -> None:
        self._decided = True
        if battle.outcome == "victory":
            self._rewards = fights.win(self._walk, self._met, battle)
        else:
            fights.flee(self._walk, self._met, battle)
        self._autosave.now()

    def _quit(self) -> None:
        self._autosave.save_and_quit(self._to_title)

    def _leave(self, result: Result) -> None:
        self._walk.run.statistics.defeats += result.defeats
        self._autosave.within()
        self._then(not self._decided, result.defeats > 0)
        rewards, is_last = self._rewards, self._met.enemy.spawn.encounter == self._walk.content.campaign.last_fight
        if rewards and rewards.has_news and not is_last:  # After the last fight, there is nothing to spend them on.
            page = RewardsPage(self._app, self._walk.party, self._autosave, rewards, result.replay)
            self._app.push(page, lambda _: self._spend(rewards, bool(page.new_points)))

    def _spend(self, rewards: Rewards, new_points: bool) -> None:
        """A player who never opens a menu still gets to choose their skills and wear what they find."""
        app, walk = self._app, self._walk

        def wear(_: object = None) -> None:
            offer_upgrades(app, walk.party, self._autosave, rewards.pickup.taken)

        if new_points:
            app.push(SkillsPage(app, walk.party, self._autosave, walk.at_rest), wear)
        else:
            wear()
