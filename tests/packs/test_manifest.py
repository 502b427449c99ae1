import pytest

from game.packs.manifest import Manifest, name_fault, name_from, read_manifest
from game.packs.problems import BadContent

GOOD = 'name = "moth"\ntitle = "Möth"\n'


def test_a_pack_need_have_none(tmp_path):
    assert read_manifest(tmp_path) is None


def test_it_is_read_as_notepad_saves_it(tmp_path):
    text = GOOD + "version = 2\nblank = true\n"
    (tmp_path / "game.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_manifest(tmp_path) == Manifest(name="moth", title="Möth", version="2", blank=True)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('title = "Moth"', "name: This is needed"),
        ('name = "My Moth"\ntitle = "x"', 'such as "my-moth"'),
        ('name = "../moth"\ntitle = "x"', "name: It should be up to 32"),
        ('name = "nul"\ntitle = "x"', "is taken"),
        ('name = "foretold"\ntitle = "x"', "is taken"),
        ('name = "moth"\ntitle = " "', "title: It is empty"),
        ('name = "moth"\ntitle = "a\\u0000b"', "title: It should be one line"),
        (GOOD + "blanc = true", 'Did you mean "blank"'),
        (GOOD + "version = 1.10", "version: It should be text in quotes"),
        (GOOD + 'logo = "assets/logo.png"', "There is no assets/logo.png"),
        (GOOD + 'logo = "../logo.png"', "starts with assets/"),
        ('name = "moth"\ntitle = ""', "title: It is empty"),
        (f'name = "moth"\ntitle = "{"x" * 61}"', "title: It is over the limit of 60 characters"),
        ("name = \u201cmoth\u201d", "curly quote"),
        ('name =\u00a0"moth"', "no-break"),
        (f"```toml\n{GOOD}```", "backticks"),
        (GOOD + r'logo = "assets\ui\logo.png"', "write / instead"),
        (GOOD + r'logo = "assets\logo.png"', "write / instead"),
        ("name = moth", "not valid TOML"),
    ],
)
def test_a_fault_is_named(tmp_path, text, said):
    (tmp_path / "game.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadContent, match=r"game\.toml") as error:
        read_manifest(tmp_path)
    assert said in str(error.value)


def test_different_titles_give_different_names_and_so_keep_their_own_saves():
    titles = ["Кладенец", "Подземие", "2 Towers", "3 Towers", "1942", "CON", "Foretold", "x" * 80, "x" * 81, "!", ""]
    names = set(map(name_from, titles))
    assert len(names) == len(titles)
    assert not any(map(name_fault, names))
    assert [name_from(title) for title in ("My Game!", "Große Höhle")] == ["my-game", "grosse-hohle"]
