"""Selecting, lifting and putting down the inventory's items, by dragging or from the card."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.commands import Assign, Sort
from shardkeep.campaigns.realms.content.schema import Section
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud import tooltips
from shardkeep.ui.realms.hud.icons import draw_item
from shardkeep.ui.realms.screens.inventory import item_places
from shardkeep.ui.realms.screens.inventory.item_places import Ground, InBag, InPouch, Place
from shardkeep.ui.realms.screens.selection import Selection
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control

LIFTED_SIZE = 54


class ItemMoves:
    def __init__(self, context: RealmsContext, selection: Selection[Place]) -> None:
        self._context, self._run, self._controls = context, context.run, context.ui.controls
        self.selection = selection
        self.lifted: Place | None = None

    def slot(self, canvas: Canvas, place: Place, box: FRect) -> None:
        """Declare a place, and draw its empty frame."""
        kind, item = item_places.kind_at(self._run, place), item_places.item_at(self._run, place)
        control = Control(
            str(place),
            box,
            click=partial(self._click, place),
            tip=partial(tooltips.item_tip, self._run, kind) if kind and not self.lifted else None,
            right_click=partial(self.use, place),
            drag=partial(self._drag, place),
            drag_end=self._end_drag,
            drop=partial(self.put, place),
        )
        if isinstance(place, Ground):
            control.stops = list  # the card has a button for it
            is_hovered = self._controls.add(control)
        else:
            is_hovered = self.selection.add(place, control)
        edge = palette.GOLD if item and inventory.is_worn(self._run, item) else palette.EDGE
        canvas.box(chrome.slot, box, palette.MUTED if is_hovered else edge)
        if self._is_welcome_at(place):
            is_faint = isinstance(place, InBag) and not is_hovered
            wash, width = (0.1, 1) if is_faint else (0.4, 3)
            canvas.box(chrome.outline, box, palette.LIME, wash, width)

    def draw_lifted(self, canvas: Canvas) -> None:
        """It follows the mouse when dragged, and otherwise the selection."""
        if self.lifted and (kind := item_places.kind_at(self._run, self.lifted)):
            at, selected = self._controls.mouse, self._controls.find(str(self.selection.at))
            if selected and not self._controls.is_dragging:
                at = selected.box.move(12, -14).center
            draw_item(canvas, self._run, kind, at, LIFTED_SIZE)

    def use(self, place: Place) -> None:
        self.lifted = None
        if command := item_places.usual_command(self._run, place):
            self.selection.at = place
            self._context.attempt(command)

    def sort(self, section: Section) -> None:
        self.lifted = None
        self._context.attempt(Sort(section))

    def lift(self, place: Place | None) -> None:
        self.lifted = place

    def put(self, target: Place) -> None:
        source, self.lifted = self.lifted, None
        if source is None or source == target:
            return
        commands = item_places.transfer(self._run, source, target)
        if not commands and isinstance(source, InPouch):
            self._context.attempt(Assign(source.index))
        elif not commands:
            self._context.ui.refuse(tr("That does not go there."))
        elif all(map(self._context.attempt, commands)) and target != Ground():
            self.selection.at = target

    def _is_welcome_at(self, place: Place) -> bool:
        commands = item_places.transfer(self._run, self.lifted, place) if self.lifted else []
        return bool(commands) and not self._context.refusal(commands[0])

    def _click(self, place: Place) -> None:
        if self.lifted:
            self.put(place)
        elif place != Ground():
            self.selection.select(place)

    def _drag(self, place: Place) -> None:
        if self._controls.is_dragging and item_places.kind_at(self._run, place):
            self.lifted = self.selection.at = place

    def _end_drag(self) -> None:
        """A potion let go anywhere off the pouch returns to the bag."""
        source, self.lifted = self.lifted, None
        if isinstance(source, InPouch):
            self._context.attempt(Assign(source.index))
