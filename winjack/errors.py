"""The one error that bad input raises, and the statuses that the program ends with."""

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class InputError(ValueError):
    """Something that a person typed, clicked or saved cannot be used. The message is one line for them.

    `key` is the dotted profile key at fault, if there is one, so a dialog can put the focus on its field.
    """

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key
