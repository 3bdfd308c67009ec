"""Loop's lobby, where a new game begins with the choice of a world."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.loading import NAME, loop_content
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.save import Summary
from shardkeep.storage.saved_worlds import remove_world
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.lobby.save_card import Progress
from shardkeep.ui.lobby.screen import GAP, Lobby, above_footer
from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.loop.screens.world_list import WorldCard, WorldEntry, progress_of, world_entries
from shardkeep.ui.menus.enabled_mods import working_mods
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Ui

SHEET, LEAST_CARD, ROWS = 340, 210, 2
MODES, LINE, HEADING = 120, 18, 26  # heights


class WorldSheet:
    """The chosen world's description, goal and rules, and the buttons for the modes."""

    def __init__(self, ui: Ui, content: Content) -> None:
        self._ui, self._content = ui, content
        self.mode = next(iter(content.modes))

    def draw(self, canvas: Canvas, box: FRect, world: World) -> None:
        """Whatever finds no room is left to a tooltip."""
        area, left = box.move_to(h=box.h - MODES - 4), box.left
        y = canvas.heading(world.shown_name, (box.centerx, box.top + 16), 27, fit=box.w).bottom
        goal = canvas.wrapped(descriptions.goal_sentence(world.goal, 90), box.w, 15, palette.TEXT)
        story = canvas.wrapped(world.shown_description, box.w, 15, palette.CREAM)
        room = area.bottom - y - 2 * (HEADING + LINE) - canvas.measure(goal)[1]
        is_told = canvas.measure(story)[1] <= room
        if world.shown_description and is_told:
            y = canvas.put(story, (left, y), "topleft").bottom + 2
        canvas.heading(tr("Goal"), (left - 2, y + HEADING / 2), 18, anchor="midleft")
        y = canvas.put(goal, (left, y + HEADING), "topleft").bottom + 2
        canvas.heading(tr("Rules"), (left - 2, y + HEADING / 2), 18, anchor="midleft")
        changes = descriptions.rule_changes(world, self._content) or [tr("The standard rules")]
        rows = max(1, int((area.bottom - y - HEADING) // LINE))
        shown = (
            changes if len(changes) <= rows else [*changes[: rows - 1], tr("… point here for more")]
        )
        for index, change in enumerate(shown):
            canvas.text(change, (left, y + HEADING + (index + 0.5) * LINE), 14, fit=box.w)
        if shown is not changes or not is_told:
            tip = widgets.plain_tip(
                world.shown_name, *filter(None, [world.shown_description]), *changes
            )
            widgets.explain(self._ui, "rules", area, tip)
        self._draw_modes(canvas, box.move_to(h=MODES).move_to(bottom=box.bottom), world)

    def _draw_modes(self, canvas: Canvas, box: FRect, world: World) -> None:
        modes = self._content.modes
        columns = max(2, math.ceil(len(modes) / 2))  # a mod may add modes
        width = (box.w + 4) / columns
        for index, (kind, mode) in enumerate(modes.items()):
            row, column = divmod(index, columns)
            place = FRect(box.left + column * width, box.top + row * 41, width - 4, 40)
            colour, icon = (palette.OCHRE, "check") if kind == self.mode else (palette.BUTTON, None)
            choose = partial(setattr, self, "mode", kind)
            widgets.button(self._ui, f"mode:{kind}", place, mode.name, choose, colour, icon=icon)
        about = descriptions.mode_sentence(modes[self.mode], world, self._content)
        canvas.paragraph(about, (box.centerx, box.top + 100), box.w, 14, palette.MUTED, "center")


class LoopLobby(Lobby):
    campaign = NAME
    premise = tr_later(
        "The hero walks the road and fights unaided. You build on it, and arm him for it."
    )
    footnote = tr_later("Drop a world file on this window to play it.")

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._mods = working_mods(ui, NAME)
        ui.use_mods(self._mods)
        self._content = loop_content(self._mods)
        self._sheet, self._pager = WorldSheet(ui, self._content), Pager(ui)
        self._gather([save.setup.world_id for save in self.saves])

    def _gather(self, wanted: Sequence[str] = ()) -> None:
        """Choose the first of `wanted` that is on offer, or else the first world not yet won."""
        offers = world_entries(self.ui, self._content, self._mods)
        cards = {o.id: WorldCard(o, self.profile.results(NAME, o.id)) for o in offers}
        self._cards = list(cards.values())
        unwon = [card for card in self._cards if not card.is_won]
        first = [*filter(None, map(cards.get, wanted)), *unwon, *self._cards][0]
        self._chosen = first.offer
        self._pager.show(self._cards.index(first))

    def progress(self, game: Game) -> Progress:
        assert isinstance(game, LoopGame)
        return progress_of(game.run)

    def best(self, results: Sequence[Summary]) -> str:
        return descriptions.best_result(results, has_goal=False)

    def draw_choices(self, canvas: Canvas, body: FRect) -> None:
        area, footer = above_footer(body.move_to(w=body.w - SHEET - GAP))
        columns = int(area.w // LEAST_CARD)
        width, height = (area.w + 4) / columns, area.h / ROWS
        for place, (_, card) in enumerate(self._pager.page(self._cards, ROWS * columns, area)):
            row, column = divmod(place, columns)
            corner = (area.left + column * width, area.top + row * height)
            self._draw_card(canvas, card, FRect(corner, (width - 4, height - 2)))
        self.draw_tools(footer)
        self._pager.draw(footer)
        self._draw_sheet(canvas, body.move_to(w=SHEET).move_to(right=body.right))

    def _draw_card(self, canvas: Canvas, card: WorldCard, box: FRect) -> None:
        offer, is_chosen = card.offer, card.offer is self._chosen
        control = Control(f"world:{offer.id}", box, partial(self._choose, offer))
        is_lit = self.ui.controls.add(control) or is_chosen
        if is_chosen:
            canvas.box(chrome.plate, box.inflate(6, 4).move(0, -2), palette.GOLD, 0.6, 18)
        canvas.box(chrome.panel, box, palette.GOLD if is_lit else palette.EDGE, is_chosen)
        card.draw(canvas, box, is_under_way=any(s.setup.world_id == offer.id for s in self.saves))

    def _draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        canvas.box(chrome.panel, box)
        inner, offer = box.inflate(-44, -36), self._chosen
        self._sheet.draw(canvas, inner.move_to(h=inner.h - 56), offer.world)
        row = inner.move_to(h=54).move_to(bottom=inner.bottom)
        self.seed.draw(row.move_to(w=140).inflate(0, -16))
        place = row.move_to(w=row.w - 146).move_to(right=row.right)
        start = partial(self.start, self._sheet.mode, offer.choice)
        widgets.button(
            self.ui, "start", place, tr("Play"), start, palette.LEAF, key=pygame.K_RETURN
        )

    def draw_tools(self, row: FRect) -> None:
        ui, chosen = self.ui, self._chosen
        place = row.move_to(w=140)
        widgets.button(ui, "new_world", place, tr("New world"), partial(self._edit, None))
        name = chosen.world.shown_name
        about = tr("Open a copy of “{world}” in the editor.", world=name)
        if chosen.file:
            about = tr("Open “{world}” in the editor.", world=name)
        label, width = (
            (tr("Edit {world}", world=name), 260) if self.shows_saves else (tr("Edit"), 92)
        )
        place, edit = FRect(place.right + 4, row.top, width, row.h), partial(self._edit, chosen)
        widgets.button(ui, "edit", place, label, edit, tip=widgets.plain_tip("", about))
        if chosen.file and not self.shows_saves:
            tip = widgets.plain_tip("", tr("Take it off this list. No file is deleted."))
            place = FRect(place.right + 4, row.top, 120, row.h)
            widgets.button(
                ui, "remove", place, tr("Remove"), partial(self._remove, chosen.file), tip=tip
            )

    def _choose(self, offer: WorldEntry) -> None:
        self._chosen = offer
        self.ui.speaker.play("click")

    def _edit(self, offer: WorldEntry | None) -> None:

        self.ui.open(editor := EditorScreen(self.ui, self._show_saved))
        if offer is None:
            editor.files.open_blank()
        elif offer.file:
            editor.files.open_file(offer.file)
        else:
            editor.files.open_copy(offer.world)

    def _show_saved(self, world_id: str | None) -> None:
        if world_id:
            self.shows_saves = False
            self._gather([world_id])

    def _remove(self, file: Path) -> None:
        try:
            remove_world(file)
        except BadFile as fault:
            self.ui.refuse(str(fault))
        else:
            self._gather()
