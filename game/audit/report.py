"""Every problem on a shelf, at once."""

from game.audit.art import art_problems, sound_problems
from game.audit.places import floor_problems, place_problems
from game.audit.slips import slip_problems
from game.audit.text import text_problems
from game.files.pack_files import PackFiles
from game.packs.load import read_content


def audit(pack_files: PackFiles) -> list[str]:
    content, layers = read_content(pack_files)
    found = [
        *layers.problems,
        *slip_problems(pack_files, content, layers),
        *text_problems(pack_files, content, layers),
        *art_problems(pack_files, content, layers),
        *sound_problems(pack_files),
        *place_problems(pack_files, content, layers),
        *floor_problems(pack_files, content, layers),
    ]
    return list(dict.fromkeys(map(str, found)))
