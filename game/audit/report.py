"""Every problem in the game's data and the packs over it, at once."""

from game.audit.art import art_problems, sound_problems
from game.audit.maps import arena_problems, floor_problems
from game.audit.mentions import Mentions
from game.audit.parts import Parts
from game.audit.stray_files import stray_file_problems
from game.audit.text import text_problems
from game.audit.unused_content import unused_content_problems
from game.files.pack_files import PackFiles
from game.packs.load import read_content


def audit(pack_files: PackFiles) -> list[str]:
    content, layers = read_content(pack_files)
    mentions, parts = Mentions(pack_files, layers), Parts(content)
    found = [
        *layers.problems,
        *unused_content_problems(pack_files, content, parts, layers),
        *stray_file_problems(pack_files, layers, mentions),
        *text_problems(pack_files, content, parts, layers, mentions),
        *art_problems(pack_files, content, layers, mentions),
        *sound_problems(pack_files),
        *arena_problems(pack_files, content, layers),
        *floor_problems(pack_files, content, layers),
    ]
    return list(dict.fromkeys(map(str, found)))


def count_of(problems: list[str]) -> str:
    return "1 problem" if len(problems) == 1 else f"{len(problems)} problems"
