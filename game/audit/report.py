"""Every problem on a shelf, at once."""

from game.audit.art import art_problems
from game.audit.places import floor_problems, place_problems
from game.audit.text import text_problems
from game.files.shelf import Shelf
from game.packs.load import read_content
from game.packs.problems import BadContent


def audit(shelf: Shelf) -> list[str]:
    try:
        content, layers = read_content(shelf)
    except BadContent as error:
        return [str(problem) for problem in error.problems]
    found = [
        *layers.problems,
        *text_problems(shelf, content, layers),
        *art_problems(shelf, content, layers),
        *place_problems(shelf, content, layers),
        *floor_problems(shelf, content, layers),
    ]
    return list(dict.fromkeys(map(str, found)))
