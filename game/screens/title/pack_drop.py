"""What the window does when something is dropped on it."""

from pathlib import Path

from game.files.errors import BadInput
from game.screens.title.pack_install import install
from game.screens.title.packs import PacksScreen
from game.screens.title.screen import TitleScreen
from game.screens.widgets.dialog import message
from game.shell.app import App


def receive_drop(app: App, dropped: Path) -> None:
    """Install it and, if the player is at the title, show it. Anywhere else they are left to their game."""
    install(app, dropped, lambda pack, replaced_loaded: _show(app, pack, replaced_loaded))


def _show(app: App, pack: Path, replaced_loaded: bool) -> None:
    title, top = app.screens[0], app.top
    page = next((screen for screen in app.screens if isinstance(screen, PacksScreen)), None)
    if not isinstance(title, TitleScreen) or top not in (title, page):
        if page:  # It is under a question, or Help.
            page.refresh()
        app.toast(app.words.say("packs.still_old" if replaced_loaded else "packs.start_it"))
    elif replaced_loaded:
        try:
            title.switch(pack)
        except BadInput as error:
            app.push(message(app, str(error), app.words.say("title.bad_content")))
    elif page:
        page.refresh()
        page.select(pack)
    else:
        page = PacksScreen(app, title.switch)
        page.select(pack)
        app.push(page)
