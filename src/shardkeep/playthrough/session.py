"""The one way in which a screen reaches a game."""

from pathlib import Path

from shardkeep.engine.core.achievements import Achievement
from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.core.messages import Command, Event
from shardkeep.storage.profile import Profile, read_profile
from shardkeep.text import tr


class Session:
    """A game, who plays it, and what the player already knows.

    This plain one stores nothing, as suits a bot's game, a replay, a trial or an encounter.
    `Playthrough` adds the save, the replay and the profile.
    """

    is_kept = False

    def __init__(self, game: Game, bot: Bot | None = None, profile: Profile | None = None) -> None:
        """The profile is by default the player's, as it stands now."""
        self.game, self.bot = game, bot
        self.profile, self.notes = (profile, list[str]()) if profile else read_profile()

    # For the screen that shows the game.

    def apply(self, command: Command) -> list[Event]:
        """Raises `IllegalCommand` when the rules refuse."""
        return self.game.step(command)

    def refusal(self, command: Command) -> str | None:
        """Why the player may not do this."""
        return self.watching_only() or self.game.refusal_text(command)

    def watching_only(self) -> str | None:
        """Why the player may do nothing at all."""
        return tr("This game is playing itself. You can only watch.") if self.bot else None

    def bots_command(self) -> Command:
        assert self.bot
        return self.game.parse(self.bot.choose(self.game))

    def knows(self, lesson: str) -> bool:
        return lesson in self.profile.lessons

    def learn(self, lesson: str) -> None:
        self.profile.lessons.append(lesson)

    # For whoever hosts that screen. With nothing stored, there is nothing to do.

    @property
    def problem(self) -> str | None:
        """Why the last attempt to save failed, if it did."""
        return None

    def replay_path(self) -> Path | None:
        """The file being recorded, once a save has found it a place. `close` completes it."""
        return None

    def take_unlocks(self) -> list[Achievement]:
        """The achievements earned since the last call, for the player to be told."""
        return []

    def take_notices(self) -> list[str]:
        """Trouble with the profile or the replay since the last call, also after `close`."""
        return []

    def pass_time(self, seconds: float) -> None:
        """Call it between commands, with real time, to drive the autosave."""

    def save(self) -> None:
        """Encode now, and write in the background."""

    def flush(self) -> str | None:
        """Save, wait for the disk, and return what went wrong, if anything did."""
        return None

    def close(self) -> str | None:
        """`flush`, then let go of the save."""
        return None
