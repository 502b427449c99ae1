"""Every problem on a shelf, at once."""

from game.audit.art import art_problems, sound_problems
from game.audit.places import floor_problems, place_problems
from game.audit.slips import slip_problems
from game.audit.text import text_problems
from game.files.shelf import Shelf
from game.packs.load import read_content


def audit(shelf: Shelf) -> list[str]:
    content, layers = read_content(shelf)
    found = [
        *layers.problems,
        *slip_problems(shelf, content, layers),
        *text_problems(shelf, content, layers),
        *art_problems(shelf, content, layers),
        *sound_problems(shelf),
        *place_problems(shelf, content, layers),
        *floor_problems(shelf, content, layers),
    ]
    return list(dict.fromkeys(map(str, found)))
