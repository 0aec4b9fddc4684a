"""How the rules say no."""


class Refused(Exception):
    """A command that the rules will not apply. Nothing has changed.

    `reason` is an id that the interface puts into words, filling in `details`.
    """

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
