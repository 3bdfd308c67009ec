"""Why a mod's picture or sound is not used, in the player's language."""

from shardkeep.text import quoted_detail, tr


class Refused(ValueError):
    """A cause in the game's own words, given as to `tr`.

    It is translated only when it is shown, as the child process has no language.
    """

    def __init__(self, message: str, /, **values: str | int) -> None:
        super().__init__(message, values)

    def __str__(self) -> str:
        message, values = self.args
        return tr(message, **values)


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, Refused) else quoted_detail(str(error))
