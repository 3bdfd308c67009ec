"""What the parts of Saga's screen share: the game, the scene that is showing, and its events."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from pygame import FRect

from shardkeep.campaigns.loop.state import Card
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event
from shardkeep.playthrough.session import Session
from shardkeep.saga.events import PhaseBegan
from shardkeep.saga.game import SagaGame
from shardkeep.ui.play.context import PlayContext
from shardkeep.ui.play.host import Host
from shardkeep.ui.toolkit.canvas import Canvas

TOP_BAR, RELIC_RAIL = 68, 60  # the HUD's height along the top, and its width down the left


class SagaContext(PlayContext[SagaGame]):
    """`listeners` hear each command's events at once, and `watchers` each event as it is seen."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.ui, host.session, SagaGame)
        self.host, self.run = host, self.game.run
        self.field = self.run.field  # that is showing; the screen sets these two
        self.show: Callable[[Sequence[Event]], None] = lambda events: None
        self.boss_left: tuple[str, int, int] | None = None  # see `GateView.boss_left`
        self.held: Card | None = None
        self.opening: list[Event] = []  # since the newest phase began; none in a resumed game
        self.watchers: list[Callable[[Event], None]] = []
        self.road_speed = 1  # as last chosen, for every day of the run
        self.is_handing_off = False
        # The ticks at which the Keeper used each tithe; unknown in a game resumed after he began.
        self.tithes_used: defaultdict[str, set[int]] | None = None
        if not self.run.is_finale or self.run.state.phase == "dawn":
            self.tithes_used = defaultdict(set)

    @property
    def is_waiting(self) -> bool:
        """Whether the scene must give no command of its own, nor any of the bot's."""
        is_behind = self.is_handing_off or self.field is not self.run.field
        return bool(is_behind or self.run.state.offers or self.game.is_over)

    def free_area(self, canvas: Canvas) -> FRect:
        """What the HUD leaves."""
        return FRect(RELIC_RAIL, TOP_BAR, canvas.area.w - RELIC_RAIL, canvas.area.h - TOP_BAR)

    def verb(self, name: str) -> str | None:
        """The name of a key binding, or `None` if the host takes the keys, as a replay's does."""
        return None if self.host.takes_keys else f"saga.{name}"

    def inner_session(self, game: Game) -> Session:
        """A session for a campaign's own context, whose `game` wraps the field's ruleset."""
        return InnerSession(self, game)

    def apply(self, command: Command) -> None:
        self.show(self.carry_out(command))

    def carry_out(self, command: Command) -> list[Event]:
        """Returns the events that belong to the scene that is showing, for the caller to show."""
        was_behind = self.field is not self.run.field
        happened = list(self.session.apply(command))
        self.announce(happened)
        starts = [index for index, event in enumerate(happened) if type(event) is PhaseBegan]
        if starts:
            self.opening = happened[starts[-1] :]
        elif was_behind:
            self.opening += happened
        return [] if was_behind else happened[: starts[0] if starts else None]

    def reveal(self, event: Event) -> None:
        """The scene is showing this event now."""
        for watcher in self.watchers:
            watcher(event)


class InnerSession(Session):
    """A session for a hosted campaign's screen, which sends its commands to the Saga game."""

    def __init__(self, context: SagaContext, game: Game) -> None:
        super().__init__(game, context.bot, context.session.profile)
        self._context, self._outer = context, context.session

    def apply(self, command: Command) -> list[Event]:
        return self._context.carry_out(command)

    def refusal(self, command: Command) -> str | None:
        return self._outer.refusal(command)

    def watching_only(self) -> str | None:
        return self._outer.watching_only()

    def bots_command(self) -> Command:
        return self._outer.bots_command()

    def learn(self, lesson: str) -> None:
        self._outer.learn(lesson)

    def save(self) -> None:
        self._outer.save()
