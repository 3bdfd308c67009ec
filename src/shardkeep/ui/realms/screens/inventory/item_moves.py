"""The places that hold an item, and moving one between them by dragging or from the card."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.commands import Assign, Drop, Equip, Move, Sort, Unequip
from shardkeep.campaigns.realms.content.schema import Potion, Section, Slot
from shardkeep.campaigns.realms.rules import inventory, pouch
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item
from shardkeep.engine.core.messages import Command
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud import tooltips
from shardkeep.ui.realms.hud.icons import draw_item
from shardkeep.ui.realms.screens.panel import Selection
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control

LIFTED_SIZE = 54


@dataclass(frozen=True)
class InBag:
    section: Section
    index: int

    def __str__(self) -> str:
        return f"bag:{self.section}:{self.index}"


@dataclass(frozen=True)
class Worn:
    slot: Slot

    def __str__(self) -> str:
        return f"worn:{self.slot}"


@dataclass(frozen=True)
class InPouch:
    index: int

    def __str__(self) -> str:
        return f"pouch:{self.index}"


@dataclass(frozen=True)
class Ground:
    def __str__(self) -> str:
        return "ground"


Place = InBag | Worn | InPouch | Ground  # as text, each is the name of its control


def item_at(run: Run, place: Place) -> Item | None:
    match place:
        case InBag(section, index):
            return run.hero.bags[section][index]
        case Worn(slot) if slot in run.hero.worn:
            return inventory.find(run, run.hero.worn[slot])
    return None


def kind_at(run: Run, place: Place) -> str | None:
    thing = run.hero.pouch[place.index] if isinstance(place, InPouch) else item_at(run, place)
    return thing.kind if thing else None


def transfer(run: Run, source: Place, target: Place) -> list[Command]:
    """The commands that carry a thing from one place to another; none if it cannot go there."""
    item, kind = item_at(run, source), kind_at(run, source)
    if kind is None or source == target:
        return []
    spec = run.content.items[kind]
    match source, target:
        case _, InPouch(index) if isinstance(spec, Potion):
            return [Assign(index, kind)]
        case InPouch(index), InBag("potion"):
            return [Assign(index)]
        case InBag(), Worn(slot) if item and not isinstance(spec, Potion):
            return [Equip(item.id)] if slot == inventory.slot_of(spec) else []
        case InBag(), InBag(section, index) if item and section == inventory.section_of(spec):
            return [Move(item.id, index)]
        case Worn(slot), InBag(section, index) if item and section == inventory.section_of(spec):
            return (
                [Unequip(slot)] if item_at(run, target) else [Unequip(slot), Move(item.id, index)]
            )
        case _, Ground() if item:
            return [Drop(item.id)]
    return []


def usual_command(run: Run, place: Place) -> Command | None:
    """What Enter or a right click does: put on, take off, pack or unpack."""
    if isinstance(place, InPouch):
        return Assign(place.index) if kind_at(run, place) else None
    if (item := item_at(run, place)) is None:
        return None
    spec = run.content.items[item.kind]
    if isinstance(spec, Potion):
        return Assign(pouch_slot_for(run, item.kind), item.kind)
    return Unequip(inventory.slot_of(spec)) if inventory.is_worn(run, item) else Equip(item.id)


def pouch_slot_for(run: Run, kind: str) -> int:
    """The slot for a potion: its own, or an empty one, or a dry one, or else the last."""
    if (own := pouch.slot_holding(run, kind)) is not None:
        return own
    flasks = run.hero.pouch
    unused = [index for index, flask in enumerate(flasks) if not flask]
    dry = [index for index, flask in enumerate(flasks) if flask and not flask.count]
    return [*unused, *dry, len(flasks) - 1][0]


class ItemMoves:
    def __init__(self, context: RealmsContext, selection: Selection[Place]) -> None:
        self._context, self._run, self._controls = context, context.run, context.ui.controls
        self.selection = selection
        self.lifted: Place | None = None

    def slot(self, canvas: Canvas, place: Place, box: FRect) -> None:
        """Declare a place, and draw its empty frame."""
        kind, item = kind_at(self._run, place), item_at(self._run, place)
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
        """Draw the lifted item at the mouse if it is dragged, or else at the selection."""
        if self.lifted and (kind := kind_at(self._run, self.lifted)):
            at, selected = self._controls.mouse, self._controls.find(str(self.selection.at))
            if selected and not self._controls.is_dragging:
                at = selected.box.move(12, -14).center
            draw_item(canvas, self._run, kind, at, LIFTED_SIZE)

    def use(self, place: Place) -> None:
        self.lifted = None
        if command := usual_command(self._run, place):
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
        commands = transfer(self._run, source, target)
        if not commands and isinstance(source, InPouch):
            self._context.attempt(Assign(source.index))
        elif not commands:
            self._context.ui.refuse(tr("That does not go there."))
        elif all(map(self._context.attempt, commands)) and target != Ground():
            self.selection.at = target

    def _is_welcome_at(self, place: Place) -> bool:
        commands = transfer(self._run, self.lifted, place) if self.lifted else []
        return bool(commands) and not self._context.refusal(commands[0])

    def _click(self, place: Place) -> None:
        if self.lifted:
            self.put(place)
        elif place != Ground():
            self.selection.select(place)

    def _drag(self, place: Place) -> None:
        if self._controls.is_dragging and kind_at(self._run, place):
            self.lifted = self.selection.at = place

    def _end_drag(self) -> None:
        """A potion let go anywhere off the pouch returns to the bag."""
        source, self.lifted = self.lifted, None
        if isinstance(source, InPouch):
            self._context.attempt(Assign(source.index))
