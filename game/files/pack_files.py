"""Finding a file in the packs, or else in the game's own data."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.files.errors import BadInput
from game.files.folders import BUILT_IN


@dataclass(frozen=True)
class PackFiles:
    """The built-in data with packs laid over it. Each root may hold `content/` and `assets/`; a later one wins."""

    roots: tuple[Path, ...] = (BUILT_IN,)

    @classmethod
    def with_packs(cls, packs: Iterable[Path]) -> "PackFiles":
        roots = [BUILT_IN]
        for pack in packs:
            if not _is_folder(pack):
                raise BadInput(f"{pack}: there is no such pack folder.")
            if not _is_folder(pack / "content") and not _is_folder(pack / "assets"):
                raise BadInput(f"{pack}: not a pack, since it has neither a content nor an assets folder.")
            roots.append(pack.resolve())
        return cls(tuple(roots))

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
        return sorted({path.stem for root in self.roots for path in (root / folder).glob(f"*{suffix}")})

    def follow(self, source: Path, reference: str) -> Path:
        """The file that `source` refers to by a relative path, which may be a pack's own or the game's."""
        target = (source.parent / reference).resolve()
        for root in reversed(self.roots):
            if target.is_relative_to(root):
                if found := self.find(target.relative_to(root).as_posix()):
                    return found
                raise BadInput(f"{source}: it uses {reference}, which is missing.")
        raise BadInput(f"{source}: it uses {reference}, which is outside its pack. Copy that file into the pack.")


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError as error:  # A name that is too long, or a folder that may not be entered.
        raise BadInput(f"{path}: {error.strerror}.") from None
