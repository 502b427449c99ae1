"""The lines that explain a rule quote its number from `[numbers]`, so they stay true when a pack changes it."""

from collections.abc import Mapping

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles, Scan
from game.packs.toml_layers import TomlLayers, scan_content
from game.rules.spec.ticks import TICKS_A_SECOND

_EXPLAINING = (".text", ".help")


def with_numbers(lines: Mapping[str, str], pack_files: PackFiles) -> dict[str, str]:
    """Fill their placeholders in the glossary, the lessons and the help."""
    numbers = _numbers(pack_files)
    seconds, tenths = divmod(round(numbers["chain_ticks"] * 10 / TICKS_A_SECOND), 10)
    values = {"{chain_seconds}": seconds, "{chain_tenths}": tenths, "{guard_percent}": numbers["guard_percent"]}
    filled = dict(lines)
    for key in [key for key, line in lines.items() if "{" in line and key.endswith(_EXPLAINING)]:
        for placeholder, value in values.items():
            filled[key] = filled[key].replace(placeholder, str(value))
    return filled


def _numbers(pack_files: PackFiles) -> dict[str, int]:
    """Words are needed before the content, and when it is faulty. Loading that reports what is passed over here."""
    numbers: dict[str, int] = {}
    for root in pack_files.roots:
        layers = TomlLayers()
        layers.lay(root, Scan([root / "content/rules.toml"]) if root == BUILT_IN else scan_content(root))
        if isinstance(given := layers.merged.get("numbers"), dict):
            numbers |= {name: value for name, value in given.items() if type(value) is int and abs(value) < 2**63}
    return numbers
