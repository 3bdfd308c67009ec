"""The bot that plays to win."""

from shardkeep.campaigns.realms.bots import dodging, equipment, fighting, hub, potions, walking
from shardkeep.campaigns.realms.bots.dodging import Attention, next_notice, noticed
from shardkeep.campaigns.realms.bots.walking import HELD, Step, Walker
from shardkeep.campaigns.realms.commands import ATTACK, DODGE, STILL, Leave, Tick
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules.equipment import loadout
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Scene
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

CHECKS_GEAR_EVERY = 30  # ticks between looks at its bags


class SmartBot(SeededBot[RealmsGame]):
    """Remembers only where it was going, so it can take over any game at any moment.

    It notices an attack after `reaction_s`, except for `lapse_percent` of them, which it never
    does. Without `rolls` it never presses the dodge button, but still walks out of danger.
    """

    _held: Tick
    _thinks_at: float

    def __init__(
        self, seed: int, *, reaction_s: float = 0.25, lapse_percent: float = 12, rolls: bool = True
    ) -> None:
        super().__init__(seed)
        self._attention, self._rolls = Attention(self.dice, reaction_s, lapse_percent), rolls
        self._arrive(None)

    def decide(self, game: RealmsGame) -> Command:
        run, now = game.run, game.state.tick
        if run.scene is not self._scene:
            self._arrive(run.scene)
        if now < self._thinks_at:
            return self._held
        command = self._in_stage(run) if run.stage else self._in_hub(run)
        if isinstance(command, Tick):
            self._held = command
            self._thinks_at = min(now + HELD, next_notice(run, self._attention))
        return command

    def _arrive(self, scene: Scene | None) -> None:
        self._scene, self._walker, self._held = scene, Walker(), Tick()
        self._thinks_at = self._checks_gear_at = 0
        self._task: hub.Task | None = None

    def _in_hub(self, run: Run) -> Command:
        """It decides afresh on reaching a station, so that a command is never stale."""
        if not self._task or self._task.station in (None, in_reach(run)):
            self._task = hub.next_task(run)
            self._walker.forget()
        if not self._task:
            return Tick()
        command, station = self._task
        if station in (None, in_reach(run)):
            return command
        assert station
        return _press(run, self._walker.towards(run, (station.x, station.y)))

    def _in_stage(self, run: Run) -> Command:
        if run.state.tick >= self._checks_gear_at:
            if change := equipment.change_gear(run):
                return change
            self._checks_gear_at = run.state.tick + CHECKS_GEAR_EVERY
        foes = fighting.foes(run)
        if drink := potions.drink(run, foes):
            return drink
        step, aim = self._fight(run, foes) if foes else (None, None)
        if step is None:
            destination = walking.destination(run)
            if walking.is_finished(run, destination):
                return Leave()
            step = self._walker.towards(run, destination)
        step = dodging.evade(run, step, noticed(run, self._attention), self._rolls)
        return _press(run, step, aim)

    def _fight(self, run: Run, foes: list[fighting.Foe]) -> tuple[Step | None, int | None]:
        """Where to step if a foe is at hand, and where to attack if one is in reach."""
        weapon = loadout(run).weapon
        targets = fighting.targets(run, foes, weapon)
        if step := fighting.take_position(run, foes, targets, weapon):
            self._walker.forget()
        return step, fighting.aim(run, targets, weapon) if targets else None


def _press(run: Run, step: Step, attack: int | None = None) -> Tick:
    """With nothing to attack, the hero looks where he is going."""
    gaze = run.hero.aim if step.direction == STILL else step.direction
    buttons = (DODGE if step.is_roll else 0) | (0 if attack is None else ATTACK)
    return Tick(step.direction, gaze if attack is None else attack, buttons)
