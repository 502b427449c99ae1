"""`foretold export`: a pack as one file, or a game as a folder that needs no Python."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from game.audit.mentions import Mentions
from game.audit.report import audit, count_of
from game.audit.shipped_files import shipped_files
from game.audit.stray_files import stray_file_problems
from game.cli.terminal import command_line, say
from game.files.errors import BadInput, as_shown
from game.files.outputs import check_output, write_output
from game.files.pack_files import PackFiles
from game.files.zip_reader import Unpacked, unpack_copy
from game.files.zip_writer import ZIP, zipped
from game.packs.load import read_layers
from game.packs.manifest import game_of, name_from

_MOST_NAMED = 10


@dataclass(frozen=True)
class _Export:
    data: bytes  # The zip.
    received: Unpacked  # What comes of it at the other end.
    left_out: list[str]


def export(options: Namespace) -> None:
    if options.app and options.out:
        raise BadInput("Give either OUT.zip or --app OUT. To have both, export twice.")
    if options.app:
        _export_app([*options.pack, *filter(None, [options.folder])], options.app)
    elif options.out:
        _export_zip(options.pack, options.folder, options.out)
    else:
        raise BadInput("Say what to write: `foretold export DIR OUT.zip`, or `foretold export [DIR] --app OUT`.")


def _export_zip(beneath: Sequence[Path], pack: Path, out: Path) -> None:
    if out.suffix.lower() != ".zip":
        raise BadInput(f"{out}: a pack's file should have a name that ends in .zip.")
    pack_files = PackFiles.with_packs([*beneath, pack])
    reads = [path for path in (*beneath, pack) if path.is_file()]
    check_output(out, ZIP, reads)
    (exported,) = _checked(pack_files, pack_files.packs[-1:])
    write_output(out, ZIP, exported.data, reads)
    say(f"Wrote {out}, {_size(len(exported.data))}.")
    say(f"To play it, drop it on the game's window, or run: {command_line(['foretold', '--pack', str(out)])}")


def _export_app(packs: Sequence[Path], out: Path) -> None:
    from game.standalone.build import build_app, check_build

    pack_files = PackFiles.with_packs(packs)
    check_build(out)
    exports = _checked(pack_files, pack_files.packs) if packs else []
    say("Building. This takes a minute or so.")
    program = build_app(_program_name(pack_files), [each.received.root for each in exports], out)
    size = sum(path.lstat().st_size for path in out.rglob("*") if not path.is_dir())
    say(f"Wrote {out}, {_size(size)}. Its program is {program}")
    say("Hand on the whole folder. On Linux and macOS, pack it with tar, which keeps the program's right to run.")


def _program_name(pack_files: PackFiles) -> str:
    if game := game_of(pack_files):
        return game.name
    return name_from(pack_files.packs[-1].name) if pack_files.packs else "foretold"


def _checked(pack_files: PackFiles, packs: Sequence[Path]) -> list[_Export]:
    """Export the topmost packs, and check them as they will arrive, so that nothing needed can have been left out."""
    layers = read_layers(pack_files)
    if layers.problems:
        _refuse(audit(pack_files))
    mentions = Mentions(pack_files, layers)
    strays = list(stray_file_problems(pack_files, layers, mentions))
    exports = []
    for pack in packs:
        files = shipped_files(pack, mentions)
        left_out = [as_shown(str(each)) for each in strays if each.file.is_relative_to(pack) and each.file not in files]
        data = zipped(pack, files)
        exports.append(_Export(data, unpack_copy(pack, data), left_out))
    left_out = [line for each in exports for line in each.left_out]
    for line in left_out[:_MOST_NAMED]:
        say(f"Left out {line}")
    if unnamed := left_out[_MOST_NAMED:]:
        say(f"Left out {len(unnamed)} more, which `check` names.")
    roots = (*pack_files.roots[: -len(packs)], *(each.received.root for each in exports))
    if problems := audit(PackFiles(roots)):
        _refuse(problems)
    return exports


def _refuse(problems: list[str]) -> NoReturn:
    raise BadInput("\n".join([*problems, f"{count_of(problems)}, so nothing was written."]))


def _size(size: int) -> str:
    return f"{size / 2**20:.1f} MB" if size >= 2**20 else f"{-(-size // 2**10)} KB"
