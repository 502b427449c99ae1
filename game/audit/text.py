"""Text that is missing, or that would never be shown, filled in or drawn."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from game.audit.mentions import Mentions
from game.audit.parts import Parts
from game.audit.unread_text import Readers, forms_asked_for, without_plural
from game.files.errors import BadInput
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.files.pack_layout import MANIFEST
from game.packs.content import Content
from game.packs.game_text import GAME_TITLE
from game.packs.manifest import game_of, game_root
from game.packs.problems import BadContent, Key, Problem, dotted
from game.packs.spelling import did_you_mean
from game.packs.toml_layers import TomlLayers
from game.packs.translations import ENGLISH, PLACEHOLDER, languages, text_for
from game.rules.spec.operations import Operation
from game.shell.text import Text

NAMED_TABLES = (
    *("fighters", "skills", "items", "gear", "effects", "counters", "damage_types"),
    *("relics", "stair_acts", "stair_levels"),
)
CRAWL_ARGUMENTS = {"actor", "target", "thing", "amount", "count"}
MOST_LETTERS_NAMED = 8

PackText = tuple[dict[str, str], TomlLayers]


def text_problems(
    pack_files: PackFiles, content: Content, parts: Parts, layers: TomlLayers, mentions: Mentions
) -> Iterator[Problem | BadInput]:
    game = game_of(pack_files)
    texts: dict[str, list[PackText]] = {}
    for language in languages(pack_files):
        texts[language] = []
        for root in pack_files.roots:
            try:
                texts[language].append(text_for(game, root, language))
            except BadContent as error:
                yield from error.problems
    whole = {language for language, packs in texts.items() if len(packs) == len(pack_files.roots)}
    # The first wording of a line says which placeholders the game fills.
    english = {key: line for lines, _ in reversed(texts[ENGLISH]) for key, line in lines.items()}
    readers = Readers(pack_files, layers, mentions, text_for(game, BUILT_IN, ENGLISH)[0])

    for language, packs in texts.items():
        forms = forms_asked_for(line for lines, _ in [*texts[ENGLISH], *packs] for line in lines.values())
        given = {key.rpartition(".")[2] for lines, _ in packs for key in lines if key.startswith("names.")}
        for lines, files in packs:
            for key, line in lines.items():
                fault = _shape_fault(key, english)
                if not fault and mentions.complete:  # Or its reader may be in the file that could not be read.
                    fault = None if _is_spare(key, files, pack_files, layers) else readers.fault(key, forms)
                if fault := fault or _placeholder_fault(key, line, english, given):
                    yield files.problem(tuple(key.split(".")), fault)
        yield from _glyph_problems(pack_files, language, packs)
        if language in whole and not any("language.name" in lines for lines, _ in packs):
            folder = next(path for root in pack_files.roots if (path := root / "content/text" / language).is_dir())
            hint = did_you_mean(language, [code for code in texts if code != language])
            yield Problem(folder, (), f'This language has no name. Add language.name = "..." to a file in it.{hint}')
    if ENGLISH in whole:
        present = {key.rsplit(".", cut)[0] for key in english for cut in range(key.count(".") + 1)}  # And their tables.
        for where, key in _needed(content, parts):
            if key not in present:
                yield layers.problem(where, f"It has no text. Add {key} to a file in content/text/{ENGLISH}/.")


def _is_spare(key: str, files: TomlLayers, pack_files: PackFiles, layers: TomlLayers) -> bool:
    """Text stays when what it tells of is removed, or is not borrowed by a blank game."""
    parts = tuple(key.split("."))
    if pack_files.packs and files.file_of(parts).is_relative_to(BUILT_IN / "content"):
        return True
    return len(parts) > 1 and any(parts[1] in gone for gone in layers.absent.values())


def _needed(content: Content, parts: Parts) -> Iterator[tuple[Key, str]]:
    for table in NAMED_TABLES:
        yield from (((table, name), f"names.{name}.name") for name in getattr(content, table))
    for name in content.upgrades:
        yield ("upgrades", name), f"names.{name}.upgrade"
    for name, event in content.stair_events.items():
        keys = ["title", "text", *(f"{choice}.{part}" for choice in event.choices for part in ("label", "result"))]
        keys += [f"{choice}.failure" for choice, each in event.choices.items() if each.chance < 100]
        yield from ((("stair_events", name), f"stair_events.{name}.{key}") for key in keys)
    for index, verb in enumerate(content.numbers.verbs):
        yield ("numbers", "verbs", index, "line"), f"crawl.{verb.line}"
    for name, encounter in content.encounters.items():
        if encounter.hint:
            yield ("encounters", name, "hint"), f"hints.{encounter.hint}"
        if encounter.objective:
            yield ("encounters", name, "objective"), f"objectives.{encounter.objective}"
    yield from (((*part.key, "line"), f"lines.{part.value.line}") for part in parts.of(Operation) if part.value.line)


def _glyph_problems(pack_files: PackFiles, language: str, packs: list[PackText]) -> Iterator[Problem | BadInput]:
    """One for each file, or a language with no font would give one for every line."""
    try:
        text = Text(pack_files, language=language)
    except BadInput as error:
        yield error
        return
    for lines, files in packs:
        missing = set(text.missing_letters("\n".join(lines.values())))
        by_file: dict[Path, list[Key]] = defaultdict(list)
        for key, line in lines.items() if missing else ():
            if not missing.isdisjoint(normalize("NFC", line)):
                parts = tuple(key.split("."))
                by_file[files.file_of(parts)].append(parts)
        for keys in by_file.values():
            letters = text.missing_letters("\n".join(lines[dotted(key)] for key in keys))
            named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters[:MOST_LETTERS_NAMED])
            if len(letters) > MOST_LETTERS_NAMED:
                named += f" and {len(letters) - MOST_LETTERS_NAMED} more"
            others = ", ".join(map(dotted, keys[1:4])) + ("…" if len(keys) > 4 else "")
            where = f", here and in {others}" if others else ""
            advice = f"Write it another way, or bring a font that has it as assets/fonts/{language}.ttf."
            problem = files.problem(keys[0], f"The font has no glyph for {named}{where}. {advice}")
            if dotted(problem.key) == GAME_TITLE and "game" not in files.merged and (root := game_root(pack_files)):
                problem = Problem(root / MANIFEST, ("title",), problem.message)
            yield problem


def _shape_fault(key: str, english: dict[str, str]) -> str | None:
    match key.split("."):
        case ["names", thing]:
            return f'It should be a table. Write [names.{thing}], and under it name = "...".'
        case ["names", _, part, "one" | "other"] if part != "crawl":
            return "A name has no plural forms. Give it one line of text."
        case [area, *_, "one"] if area not in ("crawl", "names") and not _is_counted(without_plural(key), english):
            return "This line has no number to choose a singular by. Give it one line of text."
    return None


def _is_counted(stem: str, english: dict[str, str]) -> bool:
    if stem in english:
        return "{count}" in english[stem]
    return not stem.startswith(("story.", "notes.", "goals.", "floors.", "hints.", "stair_events."))


def _placeholder_fault(key: str, line: str, english: dict[str, str], forms: set[str]) -> str | None:
    if key.startswith("names."):
        key = key.split(".", 2)[-1]
        if not key.startswith("crawl."):
            return None  # A name is never filled in: its braces are its own.
    stem = without_plural(key)
    originals = [english[known] for known in (stem, f"{stem}.one", f"{stem}.other") if known in english]
    if not originals:
        return None
    filled = {found[1].lower() for original in originals for found in PLACEHOLDER.finditer(original)}
    filled |= CRAWL_ARGUMENTS if key.startswith("crawl.") else set()
    for found in PLACEHOLDER.finditer(line):
        if found[1].lower() not in filled:
            return f"The game does not fill {found[0]} in this line.{did_you_mean(found[1], filled)}"
        if found[2] and found[2] not in forms and found[2] not in ("name", "subject", "object"):
            return f'No name has the form "{found[2]}".{did_you_mean(found[2], forms | {"subject", "object"})}'
    return None
