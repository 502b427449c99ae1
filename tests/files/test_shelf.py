import pytest

from game.files.errors import BadInput
from game.files.shelf import Shelf


def test_a_pack_whose_name_no_folder_could_have_is_refused(tmp_path):
    with pytest.raises(BadInput, match="n" * 300):
        Shelf.with_packs([tmp_path / ("n" * 300)])
