"""Turns real time into ticks, with the brief freeze of a hit, and smooths what lies between."""

from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.state import Body
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.player_input import PlayerInput
from shardkeep.ui.toolkit.canvas import Point

TICK = 1 / TICKS_PER_SECOND
MOST_TICKS_A_FRAME = 5


class GameClock:
    def __init__(self, context: RealmsContext, player_input: PlayerInput) -> None:
        self._context, self._player_input = context, player_input
        self._ahead = 0.0  # seconds by which the rules are ahead of the picture
        self._frozen = 0.0
        self._before: dict[int, Point] = {}

    @property
    def lag(self) -> float:
        """The share of the last tick that is still to be shown."""
        return self._ahead / TICK

    @property
    def now(self) -> float:
        """The moment being shown, in ticks."""
        return self._context.run.state.tick - self.lag

    def position(self, body: Body) -> Point:
        (x, y), lag = self._before.get(body.id) or (body.x, body.y), self._ahead / TICK
        return body.x + (x - body.x) * lag, body.y + (y - body.y) * lag

    def freeze(self, seconds: float) -> None:
        self._frozen = max(self._frozen, seconds)

    def reset(self) -> None:
        self._ahead, self._frozen, self._before = 0, 0, {}

    def update(self, seconds: float) -> None:
        thawed = min(self._frozen, seconds)
        self._frozen -= thawed
        if seconds <= thawed:
            return
        due, self._ahead, scene = seconds - thawed - self._ahead, 0, self._context.run.scene
        if self._player_input.is_fresh:  # a press never waits for a tick that is not yet due
            due = max(due, TICK)
        for _ in range(MOST_TICKS_A_FRAME):
            if due < 1e-9 or self._context.game.is_over:
                break
            due -= TICK
            self._step()
            if self._frozen or self._context.run.scene is not scene:
                return  # the very instant of a hit, or of an arrival, is shown
        self._ahead = max(0, -due)

    def _step(self) -> None:
        context, run = self._context, self._context.run
        self._before = {body.id: (body.x, body.y) for body in (run.hero, *run.scene.mobs)}
        context.apply(context.session.bots_command() if context.bot else self._player_input.tick())
