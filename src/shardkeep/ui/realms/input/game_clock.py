"""Turns real time into ticks, with the brief freeze of a hit, and smooths what lies between."""

from shardkeep.campaigns.realms.commands import ATTACK, Tick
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
        self._frozen = self._held = 0.0
        self._borrowed = 0.0  # seconds by which presses have hurried the rules, to be paid back
        self.time = 0.0  # seconds, for poses: it runs while play is held, but not in a freeze
        self.is_attack_held = False  # in the last tick
        self._before: dict[int, Point] = {}

    @property
    def lag(self) -> float:
        """The share of the last tick that is still to be shown."""
        return self._ahead / TICK

    @property
    def now(self) -> float:
        """The moment being shown, in ticks."""
        return self._context.run.state.tick - self.lag

    @property
    def is_held(self) -> bool:
        return self._held > 0

    def position(self, body: Body) -> Point:
        (x, y), lag = self._before.get(body.id) or (body.x, body.y), self._ahead / TICK
        return body.x + (x - body.x) * lag, body.y + (y - body.y) * lag

    def freeze(self, seconds: float) -> None:
        self._frozen = max(self._frozen, seconds)

    def hold(self, seconds: float) -> None:
        """Stop the rules, after any freeze, while the figures act something out."""
        self._held = max(self._held, seconds)

    def reset(self) -> None:
        self._ahead, self._frozen, self._held, self._before = 0, 0, 0, {}

    def update(self, seconds: float) -> None:
        thawed = min(self._frozen, seconds)
        self._frozen -= thawed
        self.time += seconds - thawed
        if self._held:
            self._held = max(0, self._held - seconds + thawed)
            return
        if seconds <= thawed:
            return
        repaid = min(self._borrowed, (seconds - thawed) / 2)
        due, scene = seconds - thawed - repaid - self._ahead, self._context.run.scene
        self._ahead, self._borrowed = 0, self._borrowed - repaid
        if self._player_input.is_fresh:  # a press never waits for a tick that is not yet due
            self._borrowed += max(0, TICK - due)
            due = max(due, TICK)
        for _ in range(MOST_TICKS_A_FRAME):
            if due < 1e-9 or self._context.is_stopped:
                break
            due -= TICK
            self._step()
            if self._frozen or self._held or self._context.run.scene is not scene:
                return  # the very instant of a hit, or of an arrival, is shown
        self._ahead = max(0, -due)

    def _step(self) -> None:
        context, run = self._context, self._context.run
        self._before = {body.id: (body.x, body.y) for body in (run.hero, *run.scene.mobs)}
        command = context.bots_command() or self._player_input.tick()
        self.is_attack_held = isinstance(command, Tick) and bool(command.buttons & ATTACK)
        context.apply(command)
