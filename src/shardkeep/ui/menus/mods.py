"""The Mods window: which mods new games use, in what order, and each one's changes and faults."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.engine.errors import BadFile
from shardkeep.engine.user_text import clipped
from shardkeep.modding import installed
from shardkeep.modding.enabled import EnabledMods
from shardkeep.storage.identify import mod_at
from shardkeep.text import DOT, listed, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.media_checks import media_faults
from shardkeep.ui.menus.dialog import Choice, Dialog, tell
from shardkeep.ui.menus.mod_details import BUTTON_WIDTH, FAULTS, ModDetails, title_of
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Screen, Ui

SIZE, LEAST_ROW = (1060, 652), 68
LONGEST_NEWS = 160  # letters
ALSO_ON = tr_later("Also switched on, because {mod} needs it: {others}")
ALSO_OFF = tr_later("Also switched off, for want of {mod}: {others}")
BROKEN = tr_later("A mod with faults cannot be switched on.")


class ModsScreen(Screen):
    is_pop_up = True
    least = COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        with suppress(OSError):  # so that the player finds the folder that this screen names
            installed.mods_folder().mkdir(parents=True, exist_ok=True)
        self._mods = EnabledMods(ui.settings.mods, media_faults)
        self._key, self._pager = self._mods.keys[0], Pager(ui)
        self._details: ModDetails | None = None
        self._news = ""  # of the last action. This window leaves a toast no room

    def update(self, seconds: float) -> None:
        self._mods.examine_next()

    def reworded(self) -> None:
        """Switching a mod of translations on or off changes the language."""
        self.show(self._key)

    def show(self, key: str, news: str = "") -> None:
        """Read the mods folder again, and turn to one mod if it is still there."""
        self._mods.refresh()
        self._news = news
        self._key = key if key in self._mods.keys else self._mods.keys[0]
        self._pager.show(self._mods.keys.index(self._key))

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(*SIZE).clip(canvas.area.inflate(-24, -36)).move(0, 12)
        widgets.pop_up(ui, box, tr("Mods"))
        listing = FRect(box.left + 28, box.top + 44, box.w * 0.41, box.h - 180)
        canvas.box(chrome.plate, listing, palette.PIT, 0.55, 12)
        inner = listing.inflate(-16, -10).move(0, 3)
        rows = int(inner.h // LEAST_ROW)
        for row, (_, key) in enumerate(self._pager.page(self._mods.keys, rows, listing)):
            place = FRect(inner.left, inner.top + row * inner.h / rows, inner.w, inner.h / rows - 6)
            self._draw_row(canvas, key, place)
        self._pager.draw(FRect(listing.left, listing.bottom + 8, listing.w, 44))
        side = FRect(listing.right + 24, listing.top, box.right - listing.right - 54, listing.h)
        news = canvas.wrapped(clipped(self._news, LONGEST_NEWS), side.w, 16, palette.LIME)
        room = canvas.put(news, side.bottomleft, "bottomleft").h if self._news else 0
        self._draw_details(canvas, side.move_to(h=side.h - room))
        self._draw_actions(FRect(side.left, side.bottom + 6, side.w, 48))
        self._draw_footer(canvas, FRect(listing.left, box.bottom - 76, box.w - 58, 52))

    def _draw_row(self, canvas: Canvas, key: str, box: FRect) -> None:
        mods, controls = self._mods, self.ui.controls
        findings, is_broken = mods.findings.get(key), mods.is_broken(key)
        beside_tick = FRect(box.left + 56, box.top, box.w - 56, box.h)
        is_hovered = controls.add(Control(f"mod:{key}", beside_tick, partial(self._choose, key)))
        is_lit = is_hovered or key == self._key
        canvas.box(chrome.plate, box, palette.BUTTON if key == self._key else palette.PANEL, 1, 10)
        canvas.box(chrome.outline, box, palette.GOLD if is_lit else palette.EDGE)
        tick = widgets.square((box.left + 34, box.centery), 38)
        is_aimed = controls.add(Control(f"switch:{key}", tick, partial(self._flip, key)))
        canvas.box(chrome.slot, tick, palette.GOLD if is_aimed else palette.EDGE)
        right = box.right - 14  # of the room that the badges leave for the words
        if key in mods.chosen:
            canvas.sprite("check", tick.center, tick.h)
            badge = widgets.square((box.right - 32, box.centery), 36)
            canvas.shape(chrome.disc, badge, palette.LEAF, 1, 3)
            canvas.heading(str(mods.chosen.index(key) + 1), badge.center, 20, palette.WHITE)
            right -= 44
        if is_broken:
            canvas.sprite("warning", (right - 18, box.centery), 36)
            right -= 44
        left = tick.right + 12
        width = right - left
        name = title_of(findings) if findings else key
        canvas.heading(name, (left, box.centery - 11), 21, palette.WHITE, "midleft", width)
        colour = palette.WOUND if is_broken else palette.CREAM
        canvas.text(self._caption(key), (left + 2, box.centery + 14), 14, colour, fit=width)

    def _caption(self, key: str) -> str:
        findings = self._mods.findings.get(key)
        if findings is None:
            return tr("Checking…")
        origin = tr("The example") if key == installed.EXAMPLE_KEY else key
        faults = tr(FAULTS, count=len(findings.faults)) if findings.faults else ""
        about = faults or findings.author or tr(findings.description)
        return DOT.join(filter(None, (origin, findings.version, about)))

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        mods, key = self._mods, self._key
        if findings := mods.findings.get(key):
            if self._details is None or self._details.findings is not findings:
                beneath = [self._name(other) for other in mods.beneath(key)]
                self._details = ModDetails(self.ui, findings, mods.identities[key], beneath)
            self._details.draw(canvas, box)
        if key != installed.EXAMPLE_KEY:
            place = FRect(box.right - BUTTON_WIDTH, box.top - 2, BUTTON_WIDTH, 36)
            widgets.button(self.ui, "remove", place, tr("Remove"), self._ask_to_remove)

    def _name(self, key: str) -> str:
        return self._mods.identities[key].name

    def _draw_actions(self, row: FRect) -> None:
        ui, key, chosen = self.ui, self._key, self._mods.chosen
        label, colour = (
            (tr("Switch off"), palette.RED) if key in chosen else (tr("Switch on"), palette.LEAF)
        )
        refusal = tr(BROKEN) if self._mods.is_broken(key) and key not in chosen else None
        flip, place = partial(self._flip, key), row.move_to(w=248)
        widgets.button(
            ui, "switch", place, label, flip, colour, key=pygame.K_SPACE, refusal=refusal
        )
        tip = widgets.plain_tip(
            tr("Order"), tr("Where two mods change the same thing, the later one wins.")
        )
        for name, step, at_the_end in (
            (tr("Earlier"), -1, tr("It is first already.")),
            (tr("Later"), 1, tr("It is last already.")),
        ):
            place = FRect(place.right + 8, row.top, (row.w - 264) / 2, row.h)
            refusal = None
            if key not in chosen:
                refusal = tr("Only a mod that is switched on has a place in the order.")
            elif not 0 <= chosen.index(key) + step < len(chosen):
                refusal = at_the_end
            elif self._mods.is_blocked(key, step):
                refusal = tr("A mod loads after the mods that it needs.")
            move = partial(self._move, step)
            widgets.button(ui, name, place, name, move, refusal=refusal, tip=tip)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        ui, folder = self.ui, str(installed.mods_folder())
        done = FRect(row.right - 160, row.top, 160, row.h)
        reload = FRect(done.left - 168, row.top, 160, row.h)
        words = FRect(row.left + 50, row.top, reload.left - row.left - 62, row.h)
        canvas.sprite("scroll", (row.left + 22, row.centery), 38)
        invitation = tr(
            "Modded games earn no achievements. Drop a mod's zip or folder here, or put it in"
        )
        canvas.text(invitation, (words.left, row.top + 15), 15, fit=words.w)
        canvas.text(folder, (words.left, row.top + 37), 15, palette.GOLD, fit=words.w)
        widgets.explain(ui, "folder", words, widgets.plain_tip(tr("Your mods folder"), folder))
        widgets.button(
            ui, "reload", reload, tr("Reload"), partial(self.show, self._key), key=pygame.K_r
        )
        close = partial(ui.close, self)
        widgets.button(ui, "done", done, tr("Done"), close, palette.LEAF, key=pygame.K_ESCAPE)

    def _choose(self, key: str) -> None:
        self._key, self._news = key, ""
        self.ui.speaker.play("click")

    def _flip(self, key: str) -> None:
        self._key, self._news = key, ""
        was_on = key in self._mods.chosen
        switched = self._mods.switch_off(key) if was_on else self._mods.switch_on(key)
        if not switched:
            is_own = self._mods.is_broken(key)
            return self.ui.refuse(tr(BROKEN) if is_own else tr("A mod that it needs has faults."))
        if others := listed(self._name(other) for other in switched if other != key):
            self._news = tr(ALSO_OFF if was_on else ALSO_ON, mod=self._name(key), others=others)
        return self.ui.store_settings()

    def _ask_to_remove(self) -> None:
        lines = [
            tr("Remove {mod} from your mods?", mod=self._name(self._key)),
            tr("Your saves keep their own copy. Its files stay in the mods folder, hidden."),
        ]
        choices = [Choice(tr("Remove"), self._remove, palette.RED), Choice(tr("Cancel"))]
        self.ui.open(Dialog(self.ui, tr("Remove a mod"), lines, choices))

    def _remove(self) -> None:
        key, name, unmet = self._key, self._name(self._key), installed.unmet_needs()
        try:
            others = listed(map(self._name, self._mods.remove(key)))
        except BadFile as fault:
            return tell(self.ui, tr("This mod was not removed"), [str(fault)])
        self.show(key, tr(ALSO_OFF, mod=name, others=others) if others else _stranded(unmet))
        return self.ui.store_settings()

    def _move(self, step: int) -> None:
        self._mods.move(self._key, step)
        self.ui.store_settings()


def add_mod(ui: Ui, path: Path) -> None:
    """Take in a dropped folder or zip, or the folder of a dropped mod.toml, and show it."""
    unmet = installed.unmet_needs()
    try:
        key = installed.install(mod_at(path))
    except BadFile as fault:
        tell(ui, tr("This mod was not added"), [str(fault)])
        return
    screen = ui.screens[-1]
    if not isinstance(screen, ModsScreen):
        ui.open(screen := ModsScreen(ui))
    screen.show(key, _stranded(unmet) or tr("{mod} is in your mods folder.", mod=key))


def _stranded(earlier: dict[str, list[str]]) -> str:
    """A line that names the mods that have just lost one that they need, if any have."""
    paths = map(installed.folder_of, installed.newly_unmet(earlier))
    names = listed(installed.identity_of(path).name for path in paths)
    return names and tr("Now lacking a mod that they need: {mods}", mods=names)
