"""The window in which keys and gamepad buttons are bound, a group of verbs to a page."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.input.bindings import is_free
from shardkeep.ui.input.codes import CODES, START, STICK, Device, device_of
from shardkeep.ui.input.verbs import pages, verbs
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

SIZE, ROWS, ROW = (1008, 540), 8, 39
COLUMN, LABEL, GAP = 486, 138, 4  # the widths of a verb's row, of its name, and between devices


class Column(NamedTuple):
    name: str
    title: str
    slots: int
    width: int  # of each slot
    question: str


COLUMNS: dict[Device, Column] = {
    "keys": Column(
        "key",
        tr_later("Keys"),
        2,
        76,
        tr_later("Press a key for “{action}”, or {cancel} to cancel."),
    ),
    "mouse": Column(
        "mouse",
        tr_later("Mouse"),
        1,
        48,
        tr_later("Press a mouse button for “{action}”, or {cancel} to cancel."),
    ),
    "pad": Column(
        "button",
        tr_later("Gamepad"),
        2,
        64,
        tr_later("Press a gamepad button for “{action}”, or {cancel} to cancel."),
    ),
}
SWAPPED = tr_later("“{action}” had {old}, and now has {new}.")
TAKEN = tr_later("“{action}” had {old}, and has lost it.")
ADVICE = {
    "mouse": tr_later("Click a slot to change it. Right-click to empty it."),
    "keys": tr_later("{confirm} changes a slot. {other} empties it."),
}


class Slot(NamedTuple):
    verb: str
    device: Device
    code: int | None  # what it holds
    name: str


class RebindingScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        playing = ui.session
        owners = [members[0].split(".")[0] for members in pages().values()]
        self._page = owners.index(playing.game.setup.campaign) if playing else 0
        self._asking: Slot | None = None
        self._message = ""

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(*SIZE).move(0, 12)
        widgets.pop_up(ui, box, tr("Keys and buttons"))
        tabs = FRect(box.left + 24, box.top + 42, box.w - 48, 42)
        widgets.tabs(ui, tabs, list(pages()), self._page, self._turn_to)
        members = list(pages().values())[self._page]
        rows = min(ROWS, len(members)) if len(members) <= ROWS else (len(members) + 1) // 2
        pitch = min(ROW, ROWS * ROW / rows)
        for index, verb in enumerate(members):
            x = box.centerx - (COLUMN * (1 - index // rows) if len(members) > rows else COLUMN / 2)
            row = FRect(x + 6, tabs.bottom + 28 + index % rows * pitch, COLUMN - 12, pitch - 3)
            self._draw_row(canvas, row, verb, is_first=not index % rows)
        at = (box.centerx, box.bottom - 99)
        colour = palette.GOLD if self._asking or self._message else palette.MUTED
        canvas.text(self._advice(), at, 17, colour, "center", box.w - 48)
        if self._asking:
            ui.controls.key_capture = self._bind
            cancel = Control("cancel", canvas.area, self._cancel, stops=self._asked_at)
            if self._asking.device == "mouse" and is_free(self._asking.verb, CODES["mouse_left"]):
                cancel.click = partial(self._bind, CODES["mouse_left"])
                cancel.right_click = partial(self._bind, CODES["mouse_right"])
            ui.controls.add(cancel)
            return
        defaults = FRect(box.left + 28, box.bottom - 80, 240, 52)
        widgets.button(
            ui, "defaults", defaults, tr("Reset this page"), partial(self._reset, members)
        )
        widgets.done(ui, box, partial(ui.close, self))

    def _draw_row(self, canvas: Canvas, row: FRect, verb: str, *, is_first: bool) -> None:
        self._draw_label(canvas, row, verbs()[verb].label)
        x = row.left + LABEL
        for device, column in COLUMNS.items():
            if is_first:
                above = (x + column.slots * column.width / 2 - 1, row.top - 13)
                canvas.text(
                    tr(column.title),
                    above,
                    14,
                    palette.MUTED,
                    "center",
                    fit=column.slots * column.width + GAP,
                )
            for place in range(column.slots):
                code = next(iter(self.ui.bindings.codes_on(device, verb)[place:]), None)
                slot = Slot(verb, device, code, f"{verb}:{column.name}:{place}")
                self._draw_slot(canvas, FRect(x, row.top, column.width - 2, row.h), slot)
                x += column.width
            x += GAP

    def _draw_label(self, canvas: Canvas, row: FRect, label: str) -> None:
        lines = canvas.split(label, 14, LABEL - GAP)
        if len(lines) == 1:
            canvas.text(label, row.midleft, 16, fit=LABEL - GAP)
            return
        for line, offset in ((lines[0], -9), (label.removeprefix(lines[0]).strip(), 9)):
            canvas.text(line, (row.left, row.centery + offset), 14, fit=LABEL - GAP)

    def _draw_slot(self, canvas: Canvas, box: FRect, slot: Slot) -> None:
        ask, empty = partial(self._ask, slot), partial(self._empty, slot)
        is_lit = self.ui.controls.add(Control(slot.name, box, ask, right_click=empty))
        is_asked = slot == self._asking
        canvas.box(chrome.slot, box, palette.GOLD if is_lit or is_asked else palette.EDGE)
        if is_asked:
            canvas.heading("?", box.center, 22)
        elif slot.code and slot.device == "mouse":
            widgets.mouse_button(canvas, slot.code, box.center, "center")
        elif slot.code and slot.device == "pad":
            widgets.pad_button(self.ui, slot.code, box.center, "center")
        elif slot.code:
            widgets.keycap(canvas, self.ui.prompts.code_name(slot.code), box.center, "center")

    def _asked_at(self) -> list[FRect]:
        control = self.ui.controls.find(self._asking.name if self._asking else None)
        return [control.box] if control else []

    def _advice(self) -> str:
        if slot := self._asking:
            way_out = self.ui.prompts.code_name(
                START if self.ui.prompts.device == "pad" else CODES["escape"]
            )
            wording = COLUMNS[slot.device].question
            question = tr(wording, action=verbs()[slot.verb].label, cancel=way_out)
            return f"{self._message} {question}".strip()
        return self._message or self.ui.prompts.spell(
            tr(ADVICE.get(self.ui.prompts.device, ADVICE["keys"]))
        )

    def _turn_to(self, page: int) -> None:
        self._page, self._message = page, ""

    def _ask(self, slot: Slot) -> None:
        self._asking, self._message = slot, ""
        self.ui.speaker.play("click")

    def _cancel(self) -> None:
        if self._asking:
            self.ui.focus.move_to(self._asking.name)
        self._asking, self._message = None, ""

    def _bind(self, code: int) -> None:
        ui, slot = self.ui, self._asking
        is_b_for_a_key = code == CODES["pad_b"] and slot and slot.device != "pad"
        if slot is None or code in (CODES["escape"], START) or is_b_for_a_key:
            self._cancel()
        elif device_of(code) == slot.device and code not in STICK:
            if not is_free(slot.verb, code):
                self._message = tr("The menus need that one.")
                ui.speaker.play("refuse")
                return
            if claimant := ui.bindings.claimant(slot.verb, code):
                self._message = tr("“{action}” needs that one.", action=verbs()[claimant].label)
                ui.speaker.play("refuse")
                return
            rival = ui.bindings.bind(slot.verb, slot.code, code)
            self._cancel()
            self._store()
            if rival:
                action, old = verbs()[rival].label, ui.prompts.code_name(code)
                if slot.code:
                    new = ui.prompts.code_name(slot.code)
                    self._message = tr(SWAPPED, action=action, old=old, new=new)
                else:
                    self._message = tr(TAKEN, action=action, old=old)

    def _empty(self, slot: Slot) -> None:
        if slot.code:
            self.ui.bindings.unbind(slot.verb, slot.code)
            self._store()

    def _reset(self, members: list[str]) -> None:
        for verb in members:
            self.ui.bindings.reset(verb)
        self._store()
        self._message = tr("This page has its defaults again.")

    def _store(self) -> None:
        self.ui.speaker.play("click")
        self.ui.store_settings()
