"""What the playing screen asks of the scene of each kind of play."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga.state import HERO, Cell
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.toolkit.canvas import Canvas, Point


class FieldView(ABC):
    """It shows one field, which it keeps after the run has gone on to the next.

    It passes each event to `context.reveal` at the moment when that is seen. Points and boxes
    are in the units of the canvas that it is given.
    """

    is_real_time = False  # as for a `Screen`, while no offer is open
    steers_itself = False

    def __init__(self, context: SagaContext) -> None:
        self.context, self.field = context, context.run.field

    @abstractmethod
    def play(self, seconds: float) -> None:
        """Let time pass, at the game's speed. It gives no command while `context.is_waiting`."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """The scene, over the whole canvas. The light of the hour is laid on it afterwards."""

    def draw_controls(self, canvas: Canvas) -> None:  # noqa: B027 (a scene may have none)
        """The panels and buttons of this phase alone. They are left out during a hand-off."""

    @abstractmethod
    def show(self, events: Sequence[Event]) -> None:
        """Show what followed a command that did not come through its own inner session."""

    def attempt(self, command: Command) -> bool:
        """The player has pressed a flask, a shard or the horn. Returns whether it was used."""
        return self.context.attempt(command)

    @property
    def is_busy(self) -> bool:
        """Whether it is still showing events. Offers, hand-offs and the ending wait for it."""
        return False

    @property
    def shown_health(self) -> int:
        return self.field.health(HERO)

    @property
    def corner_taken(self) -> float:
        """The height of its own panels under the HUD's right end."""
        return 0

    @property
    def music(self) -> str | None:
        """A tune in place of the phase's own."""
        return None

    def draw_over_hud(self) -> None:  # noqa: B027
        """Draw whatever must show through the HUD."""

    def locate(self, body: int) -> Point | None:
        """The middle of a fighter, a soldier or a building, as last drawn."""
        return None

    def cell_box(self, cell: Cell) -> FRect | None:
        """Where a cell of the map was last drawn."""
        return None

    def enter(self) -> None:  # noqa: B027 (a scene may need no greeting)
        """The hand-off to it has finished."""

    def skip_greeting(self) -> None:  # noqa: B027
        """Drop whatever greets a returning player, for a still picture."""
