"""Turns keys, mouse and gamepad into ticks: the keymap, walking, aim and buffered presses."""

import math
from collections.abc import Iterable, Sequence

import pygame

from shardkeep.campaigns.realms import events, view
from shardkeep.campaigns.realms.commands import ATTACK, DODGE, STILL, Tick
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.rules import equipment, hero_attacks
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, aim_of
from shardkeep.engine.core.messages import Event
from shardkeep.ui.input.bindings import Bindings
from shardkeep.ui.input.verbs import group_of
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import WAYS, Key

ARROWS = {
    "realms.up": pygame.K_UP,
    "realms.left": pygame.K_LEFT,
    "realms.down": pygame.K_DOWN,
    "realms.right": pygame.K_RIGHT,
}
POTIONS: list[Key] = [  # by slot; those that a mod adds to the pouch have their digits
    *(f"realms.potion_{number}" for number in (1, 2, 3, 4)),
    *range(pygame.K_5, pygame.K_9 + 1),
]
_DIGITS = dict(zip(range(pygame.KSCAN_5, pygame.KSCAN_9 + 1), POTIONS[4:], strict=True))
POINTED_ATTACK = "pointed_attack"  # the attack on a mouse's button, which the mouse then aims


class Keymap:
    """What each key and button means in play. Ticks ask too often to search the bindings."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings, self._revision = bindings, -1
        self._meanings: dict[int, Key] = {}

    def read(self, codes: Iterable[int]) -> list[Key]:
        """What these key codes mean, in order, leaving out those that are not bound."""
        bindings = self._bindings
        if self._revision != bindings.revision:
            self._revision, (_, verbs) = bindings.revision, group_of("realms.attack")
            self._meanings = _DIGITS | {code: v for v in verbs for code in bindings.codes(v)}
            self._meanings |= dict.fromkeys(
                bindings.codes_on("mouse", "realms.attack"), POINTED_ATTACK
            )
        return [self._meanings[code] for code in codes if code in self._meanings]


FIELD = "field"  # the control on which the mouse's buttons are verbs
SPECIAL = 0  # its place among the buffered buttons; a tick carries it apart from them
BUFFER_SECONDS = 0.12
MOUSE_WAKES = 12  # units that the mouse must move to take the aim back
FULL_LEAD = 320  # how far from the hero the mouse is when the camera leads the most
ASSISTED_LEAD = 0.7
UNDERFOOT = 16  # units from the hero within which the mouse leads him nowhere
WALKS: dict[Key, tuple[int, int]] = {verb: WAYS[arrow] for verb, arrow in ARROWS.items()}
SLACK = 2  # tiles beyond the weapon's reach within which the hero already turns to a sleeper
AHEAD = 0.3  # how much nearer a mob counts for lying the way he walks
POINTED_AT = 0.8  # tiles from a mob's edge within which the mouse means it


def attack_reach(run: Run) -> float:
    """In tiles from the hero's middle, for what the attack button would do now."""
    held = equipment.loadout(run)
    attack = run.content.attacks[hero_attacks.next_attack(run, held)]
    return attack.reach(held.weapon) + run.hero_radius


def assisted_aim(run: Run, facing: int) -> int:
    """The aim at the nearest visible mob, one in reach first, or else the hero's facing."""
    hero, (ahead_x, ahead_y) = run.hero, DIRECTIONS[facing]
    reach, candidates = attack_reach(run), []
    for mob in view.mobs_in_view(run):
        dx, dy = mob.x - hero.x, mob.y - hero.y
        distance = math.hypot(dx, dy)
        gap = distance - run.stats(mob).radius
        if gap <= reach + SLACK or mob.mode not in UNAWARE:
            rank = distance - AHEAD * (dx * ahead_x + dy * ahead_y)
            candidates.append((gap > reach, rank, dx, dy))
    for _, _, dx, dy in sorted(candidates):
        if run.floor.sees(hero.x, hero.y, hero.x + dx, hero.y + dy):
            return aim_of(dx, dy)
    return facing


def aim_at_pointed(run: Run, at: Point) -> int | None:
    """The aim at the mob under the pointer, if the hero can hit it from where he stands."""
    hero, reach = run.hero, attack_reach(run)
    for mob in sorted(view.mobs_in_view(run), key=lambda mob: math.dist(at, (mob.x, mob.y))):
        radius, dx, dy = run.stats(mob).radius, mob.x - hero.x, mob.y - hero.y
        is_meant = math.dist(at, (mob.x, mob.y)) <= radius + POINTED_AT
        if is_meant and math.hypot(dx, dy) <= reach + radius:
            if run.floor.sees(hero.x, hero.y, mob.x, mob.y):
                return aim_of(dx, dy)
    return None


class PlayerInput:
    def __init__(self, context: RealmsContext) -> None:
        self._run, self._ui, self._is_watching = context.run, context.ui, bool(context.bot)
        self.keymap = Keymap(context.ui.bindings)
        self.is_fresh = False  # something was pressed that no tick has yet carried
        self._uses_mouse = False
        self._reach: Point = (0.0, 0.0)  # from the hero's chest to the mouse, in the world's units
        self._mouse_was = self._ui.controls.mouse
        self._facing = self._run.hero.aim
        self._buffered = {ATTACK: 0.0, DODGE: 0.0, SPECIAL: 0.0}  # seconds left
        self._tapped: list[Key] = []
        context.listeners.append(self._notice)

    @property
    def is_walking(self) -> bool:
        return self._direction(self.keymap.read(self._ui.keyboard.held)) != STILL

    @property
    def aims_by_stick(self) -> bool:
        return any(self._ui.gamepads.right) and not self._is_watching

    def lead(self) -> Point:
        """Which way the camera looks ahead, at most 1 long."""
        if self.aims_by_stick:
            return self._ui.gamepads.right
        if self._uses_mouse and not self._is_watching:
            (x, y), full = self._reach, max(FULL_LEAD, math.hypot(*self._reach))
            return x / full, y / full
        x, y = DIRECTIONS[self._run.hero.aim]
        return x * ASSISTED_LEAD, y * ASSISTED_LEAD

    def click_special(self) -> None:
        """The mouse is on the action bar, and not on an enemy, so the assist aims."""
        self._uses_mouse, self._mouse_was = False, self._ui.controls.mouse
        self.press(SPECIAL)

    def press(self, button: int) -> None:
        self._buffered[button], self.is_fresh = BUFFER_SECONDS, True

    def listen(self, pressed: Iterable[Key], chest: Point, zoom: float) -> None:
        """Read input, once a frame. `chest` is in world units; a layout unit is `zoom` of them."""
        prompts, is_borrowed = self._ui.prompts, self._ui.focus.is_on  # by a menu just closed
        mouse = (-1, -1) if is_borrowed else self._ui.controls.mouse
        if mouse != (-1, -1):
            self._reach = (mouse[0] * zoom - chest[0], mouse[1] * zoom - chest[1])
        if prompts.device != "mouse":
            self._uses_mouse, self._mouse_was = False, mouse
        elif mouse != (-1, -1) and math.dist(mouse, self._mouse_was) > MOUSE_WAKES:
            self._uses_mouse, self._mouse_was = True, mouse
        for verb in pressed:
            if verb == "realms.attack":
                prompts.device = "pad" if prompts.device == "pad" else "keys"
                self._uses_mouse = False
                self.press(ATTACK)
            elif verb == POINTED_ATTACK:
                self._uses_mouse = True
                self.press(ATTACK)
            elif verb == "realms.dodge":
                self.press(DODGE)
            elif verb == "realms.special":
                self.press(SPECIAL)
            elif verb in WALKS:
                self._tapped.append(verb)
                self.is_fresh = True

    def tick(self) -> Tick:
        held = self.keymap.read(self._ui.keyboard.held)
        direction = self._direction(held + self._tapped)
        self._facing = self._facing if direction == STILL else direction
        buttons = sum(button for button, left in self._buffered.items() if left > 0)
        if "realms.attack" in held:
            buttons, self._uses_mouse = buttons | ATTACK, False
        elif POINTED_ATTACK in held:
            buttons |= ATTACK
        is_special = self._buffered[SPECIAL] > 0 or "realms.special" in held
        for button in self._buffered:
            self._buffered[button] -= 1 / TICKS_PER_SECOND
        self.is_fresh, self._tapped = False, []
        if self.aims_by_stick:
            aim = self._facing = aim_of(*self._ui.gamepads.right)
        elif self._uses_mouse:
            aim = aim_of(*self._reach)
            is_leading = buttons & ATTACK and direction == STILL and not is_special
            if self._ui.settings.mouse_walks and is_leading:
                return self._follow_mouse(aim, buttons)
        else:
            aim = assisted_aim(self._run, self._facing)
            if buttons & DODGE and direction == STILL:
                direction = self._facing  # and not at the enemy that the assist has picked
        return Tick(direction, aim, buttons, is_special)

    def _follow_mouse(self, aim: int, buttons: int) -> Tick:
        """The attack button hits what it points at, if that is in reach, and otherwise walks."""
        hero, (x, y) = self._run.hero, self._reach
        at_mob = aim_at_pointed(self._run, (hero.x + x / TILE, hero.y + y / TILE))
        if at_mob is not None and not buttons & DODGE:
            return Tick(STILL, at_mob, buttons)
        if hero.charge and not buttons & DODGE:  # he keeps it, though his target has moved off
            return Tick(STILL, aim, buttons)
        return Tick(aim if math.hypot(x, y) > UNDERFOOT else STILL, aim, buttons & ~ATTACK)

    def _direction(self, verbs: Iterable[Key]) -> int:
        """Keys overrule the stick, and of two opposite keys, the later wins."""
        x = y = 0
        for step_x, step_y in (WALKS[verb] for verb in verbs if verb in WALKS):
            x, y = step_x or x, step_y or y
        way = (x, y) if x or y else self._ui.gamepads.left
        return aim_of(*way) if any(way) else STILL

    def _notice(self, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, events.Attacked) and event.is_special:
                self._buffered[SPECIAL] = 0
            elif isinstance(event, events.Attacked | events.Charging):
                self._buffered[ATTACK] = 0
            elif isinstance(event, events.Dodged):
                self._buffered[DODGE] = 0
