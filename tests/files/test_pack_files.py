import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from tests.support.zips import write_folder, write_zip


def test_a_pack_whose_name_no_folder_could_have_is_refused(tmp_path):
    with pytest.raises(BadInput, match="n" * 300):
        PackFiles.with_packs([tmp_path / ("n" * 300)])


@pytest.mark.parametrize("write", [write_folder, write_zip])
@pytest.mark.parametrize(
    ("names", "meant"),
    [
        (["content/a.toml", "game.toml.txt"], "game.toml"),
        (["content/a.toml", "Game.toml"], "game.toml"),
        (["Content/a.toml", "game.toml"], "content"),
        (["Content/a.toml"], "content"),
        (["content/a.toml", "ASSETS/icons/a.png"], "assets"),
    ],
)
def test_a_misnamed_part_of_a_pack_is_not_passed_over(tmp_path, write, names, meant):
    pack = write(tmp_path / "moth", dict.fromkeys(names, ""))
    if (tmp_path / "MOTH").exists():
        pytest.skip("This file system ignores case.")
    with pytest.raises(BadInput, match=f'Rename it to "{meant}"'):
        PackFiles.with_packs([pack])
