"""docs/recipes.md is written from the classics pack: `python -m tests.packs.test_recipes`."""

from game.files.folders import BUILT_IN
from tests.support.classics import CLASSICS, FOLDER

PAGE = BUILT_IN / "docs/recipes.md"
INTRODUCTION = """# Recipes

Twenty classic battles, each a file that stands alone. Copy one into your pack's `content` folder, and `check` will say
which names and lines it needs. [Making packs](packs.md#triggers-traits-and-formulas) has the rules that they follow,
and the [reference](reference.md) has every field. [Smaller designs](#smaller-designs) follow them. To fight one from
a copy of the repository:

```sh
foretold battle doom --pack tests/packs/classics
```

This page is written from that pack by `python -m tests.packs.test_recipes`.
"""


def recipe(name):
    """A file's opening comment says what it shows."""
    comment, toml = (FOLDER / f"content/{name}.toml").read_text(encoding="utf-8").split("\n\n", 1)
    prose = "\n".join(line.removeprefix("# ") for line in comment.splitlines())
    return f"## {name.capitalize()}\n\n{prose}\n\n```toml\n{toml}```\n"


def smaller_designs():
    toml = (BUILT_IN / "tests/packs/smaller/content/designs.toml").read_text(encoding="utf-8")
    return f"## Smaller designs\n\nSkills, effects and gear to give to any fighter.\n\n```toml\n{toml}```\n"


def page():
    contents = " · ".join(f"[{name.capitalize()}](#{name})" for name in CLASSICS)
    return "\n".join(
        [INTRODUCTION, f"{contents} · [Smaller designs](#smaller-designs)\n", *map(recipe, CLASSICS), smaller_designs()]
    )


def test_the_recipes_are_the_files_that_are_tested():
    assert PAGE.read_text(encoding="utf-8") == page()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
