import pytest

from game.files.envelope import FileFormat, TooNew, WrongFormat

NOTES = FileFormat("notes", (lambda body: {"text": body["txt"]}, lambda body: {"lines": [body["text"]]}))


@pytest.mark.parametrize(("version", "body"), [(1, {"txt": "a"}), (2, {"text": "a"}), (3, {"lines": ["a"]})])
def test_each_version_goes_through_the_upgrades_after_it(version, body):
    assert NOTES.unwrap({"format": "notes", "version": version} | body) == {"lines": ["a"]}


def test_what_is_written_has_the_latest_version():
    assert NOTES.wrap({"lines": []}) == {"format": "notes", "version": 3, "lines": []}


@pytest.mark.parametrize(
    ("document", "error", "message"),
    [
        ([], WrongFormat, "not in the format"),
        ({"format": "other", "version": 1}, WrongFormat, "not in the format"),
        ({"format": "notes", "version": True}, ValueError, "no known version"),
        ({"format": "notes", "version": 0}, ValueError, "no known version"),
        ({"format": "notes", "version": 4}, TooNew, "format 4; this one reads 3"),
        ({"format": "notes", "version": 1}, ValueError, "shape of format 1"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_cause(document, error, message):
    with pytest.raises(error, match=message):
        NOTES.unwrap(document)
