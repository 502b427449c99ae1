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
        ("name = moth", "not valid TOML"),
    ],
)
def test_a_fault_is_named(tmp_path, text, said):
    (tmp_path / "game.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadContent, match=r"game\.toml") as error:
        read_manifest(tmp_path)
    assert said in str(error.value)


@pytest.mark.parametrize("text", ["My Game!", "игра", "2 Towers", "CON", "x" * 80, ""])
def test_any_text_gives_a_name(text):
    assert name_fault(name_from(text)) is None
