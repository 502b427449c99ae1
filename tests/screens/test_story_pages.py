"""Story lines and notes of any length are shown whole."""

from unittest.mock import patch

import pytest

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.screens.campaign.story import NoteScreen, SceneScreen
from game.shell.buttons import Button
from game.shell.canvas import new_canvas
from tests.support.built_in import write_pack
from tests.support.driver import Driver

WORDS = [f"word{number}" for number in range(230)]


def words_read(player, screen):
    """Press Confirm until the screen closes, and give each page's words."""
    pages, text = [], player.app.art.text
    player.show(screen)
    while not player.answers:
        player.until(lambda: getattr(screen, "line_is_whole", True))
        canvas = new_canvas()
        with patch.object(text, "draw", wraps=text.draw) as draw:
            screen.draw(canvas)
        assert all(canvas.get_rect().collidepoint(call.args[2]) for call in draw.call_args_list)
        pages.append([word for call in draw.call_args_list for word in call.args[1].split() if "word" in word])
        player.press(Button.CONFIRM)
    return pages


@pytest.mark.parametrize("speaker", ["bryn", ""])
def test_a_long_line_is_paged_and_the_next_line_follows(tmp_path, speaker):
    text = f'story.chat.1 = "{" ".join(WORDS)}"\nstory.chat.2 = "lastword"'
    pack_files = PackFiles.with_packs([write_pack(tmp_path, f'scenes.chat.speakers = ["{speaker}", "mira"]', text)])
    with Driver(pack_files, draw=False) as player:
        pages = words_read(player, SceneScreen(player.app, load_content(pack_files), "chat"))
    assert [word for page in pages for word in page] == [*WORDS, "lastword"]
    assert pages[-1] == ["lastword"]


@pytest.mark.parametrize("between", [" ", r"\n"])
def test_a_long_note_is_paged_and_its_title_wraps(tmp_path, between):
    title, body = WORDS[:9], WORDS[9:]
    text = f'notes.long = {{ title = "{" ".join(title)}", text = "{between.join(body)}" }}'
    with Driver(PackFiles.with_packs([write_pack(tmp_path, text=text)]), draw=False) as player:
        pages = words_read(player, NoteScreen(player.app, "long"))
        assert len(pages) > 1
        assert all(page[:9] == title for page in pages)
        assert [word for page in pages for word in page[9:]] == body

        note = player.show(NoteScreen(player.app, "long"))
        player.press(Button.RIGHT)
        assert note.page == 1
        player.press(Button.LEFT, Button.LEFT)
        assert note.page == 0
        player.press(Button.BACK)
        assert player.answers == [None, None]
