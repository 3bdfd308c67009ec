"""Selecting, lifting and putting down the inventory's items, by mouse or by keys."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.commands import Assign, Sort, Upgrade
from shardkeep.campaigns.realms.rules import bags
from shardkeep.campaigns.realms.specs import Section
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.icons import draw_item
from shardkeep.ui.realms.panels import places, tips
from shardkeep.ui.realms.panels.cursor import Cursor
from shardkeep.ui.realms.panels.places import Ground, InBag, InPouch, Place
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control

Stop = Place | Sort | Upgrade
LIFTED_SIZE = 54


class Handling:
    def __init__(self, table: Table, cursor: Cursor[Stop]) -> None:
        self._table, self._run, self._controls = table, table.run, table.ui.controls
        self.cursor = cursor
        self.lifted: Place | None = None

    def slot(self, canvas: Canvas, place: Place, box: FRect) -> None:
        """Declare a place, and draw its empty frame."""
        kind, item = places.kind_at(self._run, place), places.item_at(self._run, place)
        control = Control(
            str(place),
            box,
            click=partial(self._click, place),
            tip=partial(tips.item_tip, self._run, kind) if kind and not self.lifted else None,
            right_click=partial(self.use, place),
            drag=partial(self._drag, place),
            drag_end=self._end_drag,
            drop=partial(self.put, place),
        )
        is_hovered = self._controls.add(control)
        if not isinstance(place, Ground):
            self.cursor.add(place, box)
        edge = palette.GOLD if item and bags.is_worn(self._run, item) else palette.EDGE
        canvas.box(chrome.slot, box, palette.MUTED if is_hovered else edge)
        if self._is_welcome_at(place):
            is_faint = isinstance(place, InBag) and not is_hovered
            wash, width = (0.1, 1) if is_faint else (0.4, 3)
            canvas.box(chrome.outline, box, palette.LIME, wash, width)

    def draw_lifted(self, canvas: Canvas) -> None:
        """It follows the mouse when dragged, and otherwise the selection."""
        if self.lifted and (kind := places.kind_at(self._run, self.lifted)):
            at, selected = self._controls.mouse, self._controls.find(str(self.cursor.at))
            if selected and not self._controls.is_dragging:
                at = selected.box.move(12, -14).center
            draw_item(canvas, self._run, kind, at, LIFTED_SIZE)

    def use(self, place: Place) -> None:
        self.lifted = None
        if command := places.usual_command(self._run, place):
            self.cursor.at = place
            self._table.attempt(command)

    def sort(self, section: Section) -> None:
        self.lifted = None
        self._table.attempt(Sort(section))

    def lift(self, place: Place | None) -> None:
        self.lifted = place

    def put(self, target: Place) -> None:
        source, self.lifted = self.lifted, None
        if source is None or source == target:
            return
        commands = places.transfer(self._run, source, target)
        if not commands and isinstance(source, InPouch):
            self._table.attempt(Assign(source.index))
        elif not commands:
            self._table.ui.refuse("That does not go there.")
        elif all(map(self._table.attempt, commands)) and target != Ground():
            self.cursor.at = target

    def _is_welcome_at(self, place: Place) -> bool:
        commands = places.transfer(self._run, self.lifted, place) if self.lifted else []
        return bool(commands) and not self._table.refusal(commands[0])

    def _click(self, place: Place) -> None:
        if self.lifted:
            self.put(place)
        elif place != Ground():
            self.cursor.select(place)

    def _drag(self, place: Place) -> None:
        if self._controls.is_dragging and places.kind_at(self._run, place):
            self.lifted = self.cursor.at = place

    def _end_drag(self) -> None:
        """A potion let go anywhere off the pouch returns to the bag."""
        source, self.lifted = self.lifted, None
        if isinstance(source, InPouch):
            self._table.attempt(Assign(source.index))
