"""Finding a file in the packs, or else in the game's own data."""

import os
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.errors import BadInput
from game.files.folders import BUILT_IN, BUNDLED
from game.files.pack_layout import MANIFEST, NOT_A_PACK, SUFFIXES, TOP_LEVEL

if TYPE_CHECKING:
    from game.files.zip_reader import Unpacked


@dataclass(frozen=True)
class PackFiles:
    """The built-in data with packs laid over it. Each root may hold `content/` and `assets/`; a later one wins."""

    roots: tuple[Path, ...] = (BUILT_IN,)
    # The root of a zip is a temporary folder, which lasts for as long as it is held here.
    unpacked: tuple["Unpacked", ...] = field(default=(), compare=False, repr=False, kw_only=True)

    @classmethod
    def with_packs(cls, packs: Iterable[Path]) -> "PackFiles":
        """Each pack is a folder or a zip. They go over those that this program was exported with, if any."""
        roots, unpacked = [BUILT_IN, *bundled_packs()], []
        for pack in packs:
            if _is_folder(pack):
                roots.append(pack.resolve())
            elif pack.is_file():
                from game.files.zip_reader import unpack  # Slow to import, and most runs have no zip.

                unpacked.append(unpack(pack))
                roots.append(unpacked[-1].root)
            else:
                raise BadInput(f"{pack}: there is no such pack folder or zip.")
            _check_top_level(roots[-1])
        return cls(tuple(roots), unpacked=tuple(unpacked))

    @property
    def packs(self) -> tuple[Path, ...]:
        return self.roots[1:]

    def find(self, relative: str) -> Path | None:
        """The topmost file such as `assets/sprites/wolf.png`. A name that leads out of its root finds nothing."""
        for root in reversed(self.roots):
            path = root / relative
            try:
                if path.is_file() and path.resolve().is_relative_to(root):
                    return path
            except (OSError, ValueError):  # Names come from packs and replays, and may be no legal path at all.
                return None
        return None

    def names(self, folder: str, suffix: str) -> list[str]:
        """Every name on offer in a folder, such as the sprites in `assets/sprites`."""
        found = (path for root in self.roots for path in visible_in(root / folder))
        return sorted({path.stem for path in found if path.match(f"*{suffix}")})

    def follow(self, source: Path, reference: str) -> Path:
        """The file that `source` refers to by a relative path, which may be a pack's own or the game's."""
        target = (source.parent / reference).resolve()
        for root in reversed(self.roots):
            if target.is_relative_to(root):
                if found := self.find(target.relative_to(root).as_posix()):
                    return found
                raise BadInput(f"{source}: it uses {reference}, which is missing.")
        raise BadInput(f"{source}: it uses {reference}, which is outside its pack. Copy that file into the pack.")


def bundled_packs() -> list[Path]:
    """The packs that `export --app` built into this program."""
    return [pack for numbered in sorted(visible_in(BUNDLED)) for pack in visible_in(numbered)]


@dataclass
class Scan:
    """The files found below a folder, and the links and folders that could not be followed, each with the reason."""

    files: list[Path] = field(default_factory=list)
    faults: list[tuple[Path, str]] = field(default_factory=list)


def scan(root: Path, relative: str) -> Scan:
    """All below one of a pack's folders, except what is hidden. Links are followed if they stay inside the pack."""
    found, entered = Scan(), set()
    waiting = deque([root / relative])
    while waiting:
        path = waiting.popleft()
        try:
            if path.is_symlink() and (fault := _link_fault(root, path)):
                if path.is_dir() or path.suffix.lower() in ("", *SUFFIXES):
                    found.faults.append((path, fault))
            elif not path.is_dir():
                found.files += [path] if path.exists() else []
            elif path.resolve() not in entered:
                entered.add(path.resolve())
                inside = sorted(_visible(path))
                # Links wait until last, so that a folder with two names is known by its real one.
                waiting.extendleft(each for each in inside if not each.is_symlink())
                waiting.extend(each for each in inside if each.is_symlink())
        except OSError as error:
            found.faults.append((path, f"It cannot be read: {error.strerror}."))
    return Scan(sorted(found.files), sorted(found.faults))


def visible_in(folder: Path) -> list[Path]:
    """What is directly in a folder, if anything. `scan` is what reports a folder that cannot be read."""
    with suppress(OSError):
        return _visible(folder)
    return []


def _visible(folder: Path) -> list[Path]:
    """Without what editors, Git and macOS hide among a person's own files, such as `._wolf.png`."""
    with os.scandir(folder) as entries:
        return [folder / entry.name for entry in entries if not entry.name.startswith(".")]


def _check_top_level(root: Path) -> None:
    """`Content` works on Windows, and Notepad saves `game.toml.txt`. Passed over, either leaves half a game."""
    for path in visible_in(root):
        meant = path.name.lower().replace(f"{MANIFEST}.txt", MANIFEST)
        if meant in TOP_LEVEL and not os.path.lexists(root / meant):
            raise BadInput(f'{path}: it is not read under this name. Rename it to "{meant}".')
    if not (_is_folder(root / "content") or _is_folder(root / "assets") or (root / MANIFEST).exists()):
        raise BadInput(f"{root}: {NOT_A_PACK}.")


def _link_fault(root: Path, link: Path) -> str | None:
    if not link.exists():
        return "It is a link that leads nowhere."
    if not link.resolve().is_relative_to(root):
        kind = "folder" if link.is_dir() else "file"
        return f"It is a link to a {kind} outside its pack. Put the {kind} itself there."
    return None


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError as error:  # A name that is too long, or a folder that may not be entered.
        raise BadInput(f"{path}: {error.strerror}.") from None
