"""Bots of the user's own, as `FILE.py:Class`, `module:Class` or a class given to the API.

This is the only code that runs a name from outside. Whatever reads mods, saves, replays and
settings stands in a lower layer, and so cannot reach it.
"""

import inspect
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from traceback import FrameSummary, extract_tb
from typing import Any

from shardkeep.campaigns import find_campaign
from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.errors import BadSetup, BotFailed, shown, unknown
from shardkeep.lab.bot_files import BotFiles, read_file, read_module

BotClass = Callable[..., Bot]
LIBRARIES = (str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"), "<frozen")


@dataclass(frozen=True)
class NamedBot:
    """A bot named in text. It holds its files, so it can be sent to any worker."""

    name: str
    files: BotFiles
    class_name: str

    def load(self) -> BotClass:
        module = self.files.load()
        if not callable(found := getattr(module, self.class_name, None)):
            classes = [name for name, it in vars(module).items() if hasattr(it, "choose")]
            advice = unknown("class", self.class_name, classes)
            raise _NoSuchClass(advice if classes else "it has no class with a choose method")
        bot_class: BotClass = found
        return bot_class


@dataclass(frozen=True)
class GivenBot:
    """A class that was given to the API."""

    name: str
    bot_class: BotClass

    def load(self) -> BotClass:
        return self.bot_class

    def __reduce__(self) -> tuple[Any, ...]:
        """Plain pickle cannot send a class that was defined in a script or a notebook."""
        import cloudpickle

        try:
            return _unpickled, (self.name, cloudpickle.dumps(self.bot_class))
        except Exception as error:
            cause = f"the bot {self.name} cannot be sent to a worker ({error})"
            raise BadSetup(f'{cause}; name it as "FILE.py:Class"') from None


OwnBot = NamedBot | GivenBot


class _NoSuchClass(Exception):
    pass


def _unpickled(name: str, data: bytes) -> GivenBot:
    """Unpickles at each run, where a module that the worker lacks costs only that run."""
    import pickle

    return GivenBot(name, lambda seed: _construct(pickle.loads(data), seed))


def find_own_bot(campaign: str, choice: str | BotClass, seed: int) -> OwnBot | None:
    """`None` for a built-in bot. One that will not import is refused here, before its `seed`."""
    if callable(choice):
        return GivenBot(getattr(choice, "__name__", type(choice).__name__), choice)
    if not isinstance(choice, str):
        raise BadSetup(f"a bot is given as its class or its name, not as {shown(choice)}")
    if choice in (built_in := find_campaign(campaign).bots):
        return None
    place, _, class_name = choice.rpartition(":")  # a Windows path has a colon of its own
    if not (place and class_name.isidentifier()):
        is_file = choice.lower().endswith(".py")
        cause = f"{choice} names no class" if is_file else unknown("bot", choice, built_in)
        raise BadSetup(f"{cause}\nA bot of your own is FILE.py:Class or module:Class.")
    if place.lower().endswith(".py") or not all(map(str.isidentifier, place.split("."))):
        files = read_file(Path(place).expanduser())
    else:
        files = read_module(place)
    bot = NamedBot(choice, files, class_name)
    with _guarding(bot, seed, "would not import:"):
        bot.load()
    return bot


class CheckedBot:
    """Plays one run with a user's bot. Whatever that does wrong raises `BotFailed`."""

    def __init__(self, own: OwnBot, seed: int) -> None:
        self._own, self._seed = own, seed
        with _guarding(own, seed, "would not import:"):
            bot_class = own.load()
        with _guarding(own, seed, "could not be made:"):
            self._bot = _construct(bot_class, seed)

    def choose(self, game: Game) -> dict[str, Any]:
        last_events = game.run.events  # each command begins a new list
        with _guarding(self._own, self._seed, "raised"):
            command = self._bot.choose(game)
        if game.run.events is not last_events:
            cause = "applied a command itself; it may only try commands on game.clone()"
        elif refusal := game.why_not(command):
            cause = f"returned the illegal command {shown(command)}: {refusal}"
        else:
            return command
        raise BotFailed(self._own.name, self._seed, cause)


def _construct(bot_class: BotClass, seed: int) -> Bot:
    takes_seed = "seed" in inspect.signature(bot_class).parameters
    return bot_class(seed=seed) if takes_seed else bot_class()


@contextmanager
def _guarding(bot: OwnBot, seed: int, verb: str) -> Iterator[None]:
    """Turn the user's errors into `BotFailed`, and send its printing to standard error."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except _NoSuchClass as error:
        raise BotFailed(bot.name, seed, f"{verb} {error}") from None
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # SystemExit too
        raise BotFailed(bot.name, seed, f"{verb} {_describe(bot, error)}") from error


def _describe(bot: OwnBot, error: BaseException) -> str:
    """The error, and the last line of the bot's own code that ran, alike on every machine."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error}"  # which names its file and line
    frames: list[FrameSummary] = extract_tb(error.__traceback__)
    if isinstance(bot, NamedBot) and (own := {it.path for it in bot.files.sources.values()}):
        frames = [frame for frame in frames if frame.filename in own]
    else:
        frames = [frame for frame in frames if not frame.filename.startswith(LIBRARIES)]
    if not frames:
        return f"{error!r:.200}"
    file = PureWindowsPath(frames[-1].filename).name  # it reads either kind of slash
    return f"{error!r:.200} in {file}, line {frames[-1].lineno}"
