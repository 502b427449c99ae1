"""Text that is missing, or that would never be shown or filled in."""

from collections.abc import Iterator

from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.problems import BadContent, Key, Problem
from game.packs.spelling import NameIndex, did_you_mean
from game.packs.toml_layers import TomlLayers
from game.packs.translations import ENGLISH, PLACEHOLDER, languages, read_text

NAMED_TABLES = ("fighters", "skills", "items", "gear", "effects", "damage_types")
CRAWL_ARGUMENTS = {"actor", "target", "thing", "amount", "count"}


def text_problems(pack_files: PackFiles, content: Content, layers: TomlLayers) -> Iterator[Problem]:
    english: dict[str, str] = {}
    ids = NameIndex(name for table in layers.merged.values() if isinstance(table, dict) for name in table)
    all_read = all(problem.key for problem in layers.problems)  # Or an id may be in the file that was not.
    readable = True
    for language in languages(pack_files):  # English comes first.
        for root in pack_files.roots:
            try:
                lines, files = read_text(root, language)
            except BadContent as error:
                readable &= language != ENGLISH
                yield from error.problems
                continue
            keys = NameIndex(english)
            for key, line in lines.items():
                fault = _unknown_id(key, ids) if all_read and english and key not in english else None
                if fault := fault or _fault(key, line, english, keys, new_keys=language == ENGLISH):
                    yield files.problem(tuple(key.split(".")), fault)
            if language == ENGLISH:
                english = lines | english  # The first wording of a line says which placeholders the game fills.
    if readable:
        present = {key.rsplit(".", cut)[0] for key in english for cut in range(key.count(".") + 1)}  # And their tables.
        for where, key in _needed(content):
            if key not in present:
                yield layers.problem(where, f"It has no text. Add {key} to a file in content/text/{ENGLISH}/.")


def _needed(content: Content) -> Iterator[tuple[Key, str]]:
    for table in NAMED_TABLES:
        yield from (((table, name), f"names.{name}.name") for name in getattr(content, table))
    for index, verb in enumerate(content.numbers.verbs):
        yield ("numbers", "verbs", index, "line"), f"crawl.{verb.line}"
    for name, encounter in content.encounters.items():
        if encounter.hint:
            yield ("encounters", name, "hint"), f"hints.{encounter.hint}"


def _unknown_id(key: str, ids: NameIndex) -> str | None:
    match key.split("."):
        case ["names", thing, "name"] if thing not in ids:
            return f'Nothing has the id "{thing}".{did_you_mean(thing, ids)}'
    return None


def _fault(key: str, line: str, english: dict[str, str], keys: NameIndex, new_keys: bool) -> str | None:
    area, _, rest = key.partition(".")
    if area == "names":
        thing, _, form = rest.partition(".")
        if not form:
            return f'It should be a table. Write [names.{thing}], and under it name = "...".'
        if not form.startswith("crawl."):
            return None  # A name is never filled in: its braces are its own.
        key = form
    stem = key.removesuffix(".one").removesuffix(".other")
    originals = [english[known] for known in (stem, f"{stem}.one", f"{stem}.other") if known in english]
    if not originals:
        # In English a pack may add lines of its own, such as a hint. One that is nearly an old key is a typo.
        if new_keys and area != "crawl":
            return None
        hint = did_you_mean(key, keys, cutoff=0.9 if new_keys else 0.6)
        return f"The game has no such line.{hint}" if hint or not new_keys else None
    filled = {found[1].lower() for original in originals for found in PLACEHOLDER.finditer(original)}
    filled |= CRAWL_ARGUMENTS if key.startswith("crawl.") else set()
    for found in PLACEHOLDER.finditer(line):
        if found[1].lower() not in filled:
            return f"The game does not fill {found[0]} in this line.{did_you_mean(found[1], filled)}"
    return None
