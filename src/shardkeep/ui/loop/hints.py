"""Short lessons in the first world. They never stop play or take a click meant for the map."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from pygame import FRect

from shardkeep.campaigns.loop.rules.belongings import bag_is_full, hand_is_full, potions
from shardkeep.campaigns.loop.run import Run
from shardkeep.engine.content import Entry
from shardkeep.engine.files import read_table
from shardkeep.engine.messages import Event
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

REST_SECONDS = 1.5  # between one hint and the next


class Hint(Entry, frozen=True):
    text: str
    points_at: str | None = None
    until: str | None = None
    seconds: float = 12


class Topic(Entry, frozen=True):
    sprite: str
    heading: str
    text: str


class Lessons(Entry, frozen=True):
    hints: dict[str, Hint]
    topics: list[Topic]


@cache
def lessons() -> Lessons:
    return read_table(Path(__file__).with_name("lessons.toml"), Lessons)


def _first(prefix: str, matches: list[object]) -> str | None:
    """The name of the control that shows the first match."""
    return next((f"{prefix}:{index}" for index, match in enumerate(matches) if match), None)


def _upgrade(run: Run) -> str | None:
    slots = [run.content.items[item.kind].slot for item in run.hero.bag]
    return _first("bag", [slot and slot not in run.hero.worn for slot in slots])


def _spawner(run: Run) -> str | None:
    return _first("card", [run.content.buildings[card.kind].spawns for card in run.hero.hand])


def _support(run: Run) -> str | None:
    specs = [run.content.buildings[card.kind] for card in run.hero.hand]
    return _first("card", [spec.shoots or spec.emboldens for spec in specs])


def _has_unused_bane(run: Run) -> bool:
    banes = {kind for item in run.hero.bag for kind in run.content.items[item.kind].bonus_against}
    return any(enemy.kind in banes for enemy in run.state.enemies)


MOVING_TARGETS = {"upgrade": _upgrade, "spawner": _spawner, "support": _support}
SITUATIONS: dict[str, Callable[[Run], object]] = {
    "shop": lambda run: run.state.shop,
    "walk": lambda run: True,
    "potion": lambda run: run.hero.health < run.full_health / 2 and potions(run),
    "card": lambda run: run.hero.hand,
    "gear": _upgrade,
    "spawner": _spawner,
    "support": _support,
    "stake": _has_unused_bane,
    "overflow": lambda run: hand_is_full(run) or bag_is_full(run),
    "speed": lambda run: True,
}


class Hints:
    def __init__(self, table: Table) -> None:
        self._table, self._run = table, table.run
        world = table.run.content.worlds.get(table.game.setup.world_id)
        self._is_teaching = bool(world and world.teaches and not table.bot)
        self.showing: str | None = None
        self._seconds_up: defaultdict[str, float] = defaultdict(float)
        self._rest = 0.0
        table.listeners.append(self._notice)

    def update(self, seconds: float) -> None:
        table = self._table
        self._rest -= seconds
        if self.showing and not table.held:
            self._seconds_up[self.showing] += seconds
        if not (self._is_teaching and table.ui.settings.hints) or table.game.outcome:
            self.showing = None
        elif (
            self.showing and self._seconds_up[self.showing] > lessons().hints[self.showing].seconds
        ):
            self._dismiss()
        elif self.showing and not self._applies(self.showing):
            self.showing = None
        elif not self.showing and self._rest <= 0:
            self.showing = next(filter(self._applies, lessons().hints), None)
            if self.showing:
                table.ui.speaker.play("hint")

    def _applies(self, name: str) -> bool:
        is_in_place = (name == "shop") == bool(self._run.state.shop)
        is_new = f"loop.{name}" not in self._table.playthrough.profile.lessons
        return is_in_place and is_new and bool(SITUATIONS[name](self._run))

    def _notice(self, happened: Sequence[Event]) -> None:
        """What the player has already done needs no teaching."""
        types = {event.__struct_config__.tag for event in happened}
        for name, hint in lessons().hints.items():
            if self._is_teaching and hint.until in types:
                self._learn(name)

    def _learn(self, name: str) -> None:
        if f"loop.{name}" not in self._table.playthrough.profile.lessons:
            self._table.playthrough.learn(f"loop.{name}")
        if self.showing == name:
            self.showing, self._rest = None, REST_SECONDS

    def _dismiss(self) -> None:
        if self.showing:
            self._learn(self.showing)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if self.showing is None:
            return
        hint, ui = lessons().hints[self.showing], self._table.ui
        text = canvas.lettering(hint.text, 17, palette.INK)
        box = FRect(0, 0, canvas.measure(text)[0] + 74, 46)
        box.midbottom = (area.centerx, area.bottom + (30 if self._run.state.shop else -2))
        if not self._table.held:  # the cells beneath it matter more
            canvas.box(chrome.parchment, box, palette.OCHRE)
            canvas.put(text, (box.left + 18, box.centery - 2), "midleft")
            cross = widgets.square((box.right - 27, box.centery - 1), 30)
            widgets.button(ui, "hint", cross, "", self._dismiss, glyph=chrome.CROSS)
            self._point(canvas, hint.points_at)

    def _point(self, canvas: Canvas, name: str | None) -> None:
        if name in MOVING_TARGETS:
            name = MOVING_TARGETS[name](self._run)
        if control := self._table.ui.controls.find(name):
            pulse = 0.7 + 0.3 * math.cos(self._table.ui.ambient_time * 6)
            box = control.box.inflate(8, 8)
            canvas.box(chrome.outline, box, palette.WHITE, 0, 4, opacity=pulse)
