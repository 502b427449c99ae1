"""The one error that a user is expected to see."""


class BadInput(Exception):
    """A file or argument that cannot be used. The message names the cause and is shown as it is, with no traceback."""
