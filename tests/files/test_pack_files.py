import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles


def test_a_pack_whose_name_no_folder_could_have_is_refused(tmp_path):
    with pytest.raises(BadInput, match="n" * 300):
        PackFiles.with_packs([tmp_path / ("n" * 300)])
