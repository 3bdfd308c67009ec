"""The bot that plays to win."""

from shardkeep.campaigns.realms.bots import dodging, fighting, hub, potions, walking
from shardkeep.campaigns.realms.bots.dodging import Attention, next_notice, noticed
from shardkeep.campaigns.realms.bots.equipment import Arms, GearChooser
from shardkeep.campaigns.realms.bots.walking import HELD, STAND, Step, Walker
from shardkeep.campaigns.realms.commands import ATTACK, DODGE, Equip, Leave, Tick
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules.equipment import Loadout, loadout
from shardkeep.campaigns.realms.rules.inventory import carried
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item, Scene
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

# Beyond the reach of its main weapon: where it takes up its ranged one, and where it puts it away.
SHOOTING_TILES, CLOSING_TILES = 2.5, 1


class SmartBot(SeededBot[RealmsGame]):
    """Remembers only where it was going, so it can take over any game at any moment.

    It notices an attack after `reaction_s`, except for `lapse_percent` of them, which it never
    does. Without `rolls` it never presses the dodge button, but still walks out of danger.
    Without `minds_roles` it fights the nearest foe first. `family` holds it to those weapons.
    """

    _held: Tick
    _thinks_at: float

    def __init__(
        self,
        seed: int,
        *,
        reaction_s: float = 0.25,
        lapse_percent: float = 12,
        rolls: bool = True,
        minds_roles: bool = True,
        family: str | None = None,
    ) -> None:
        super().__init__(seed)
        self._attention, self._rolls = Attention(self.dice, reaction_s, lapse_percent), rolls
        self._gear_chooser, self._minds_roles = GearChooser(family), minds_roles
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
        self._thinks_at = 0
        self._arms: Arms | None = None
        self._inventory: tuple[int, list[int]] | None = None
        self._task: hub.Task | None = None

    def _in_hub(self, run: Run) -> Command:
        """The next command in a hub. At a station it chooses afresh, so none is stale."""
        if not self._task or self._task.station in (None, in_reach(run)):
            self._task = hub.next_task(run, self._gear_chooser)
            self._walker.forget()
        if not self._task:
            return Tick()
        command, station = self._task
        if station in (None, in_reach(run)):
            return command
        assert station
        return press(run, self._walker.towards(run, (station.x, station.y)))

    def _in_stage(self, run: Run) -> Command:
        if not self._arms or self._inventory != _inventory_of(run):
            if change := self._gear_chooser.change_armour(run):
                return change
            self._arms, self._inventory = self._gear_chooser.arms(run), _inventory_of(run)
        foes, main = fighting.foes(run, self._minds_roles), loadout(run, self._arms.main.kind)
        if drink := potions.drink(run, foes):
            return drink
        if (weapon := _weapon_for(run, self._arms, foes, main)).id != run.hero.worn["weapon"]:
            return Equip(weapon.id)
        attack = fighting.attack(run, foes, loadout(run)) if foes else None
        step = fighting.take_position(run, foes, main)
        if step == STAND and self._may_be_missing(run, foes[0]):
            step = None
        if step and (attack or step != STAND):  # a corner may spoil a shot at a foe in sight
            self._walker.forget()
        else:
            destination = walking.destination(run)
            if walking.is_finished(run, destination):
                return Leave()
            step = self._walker.towards(run, destination)
        step = dodging.evade(run, step, noticed(run, self._attention), self._rolls)
        return press(run, step, attack)

    def _may_be_missing(self, run: Run, foe: fighting.Foe) -> bool:
        """Whether shots may be passing a sleeper, as controls that round the aim can cause."""
        is_rounded = self._held.buttons & ATTACK and self._held.aim != run.hero.aim
        return bool(is_rounded) and foe.mob.mode == "asleep"


def _inventory_of(run: Run) -> tuple[int, list[int]]:
    """All that its choice of gear depends on."""
    return run.hero.level, [item.id for item in carried(run)]


def _weapon_for(run: Run, arms: Arms, foes: list[fighting.Foe], main: Loadout) -> Item:
    """A ranged weapon while closing in, and the main one from just before it is in reach."""
    if not (arms.ranged and foes):
        return arms.main
    is_shooting = run.hero.worn["weapon"] == arms.ranged.id
    margin = CLOSING_TILES if is_shooting else SHOOTING_TILES
    is_close = fighting.within(run, foes, fighting.reach(run, main) + margin)
    return arms.main if is_close else arms.ranged


def press(run: Run, step: Step, attack: fighting.Attack | None = None) -> Tick:
    """The tick for a step and an attack. With no attack, the hero looks where he is going."""
    buttons = DODGE if step.is_roll else 0
    if attack is None:
        return Tick(step.direction, run.hero.aim if step == STAND else step.direction, buttons)
    if attack.is_special:
        return Tick(step.direction, attack.aim, buttons, special=not step.is_roll)
    return Tick(step.direction, attack.aim, buttons | ATTACK)
