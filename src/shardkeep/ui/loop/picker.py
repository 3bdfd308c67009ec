"""The world picker: each world's map, goal and best result, and the choice of mode."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.loading import NAME, loop_content
from shardkeep.campaigns.loop.worlds.atlas import built_in_world, foreign_id, mod_world
from shardkeep.campaigns.loop.worlds.reader import parse_world, read_world
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.errors import BadFile
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import Save
from shardkeep.storage.shelf import shelved_worlds, unshelve
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop import words
from shardkeep.ui.loop.grid import Grid
from shardkeep.ui.loop.scenery import Scenery
from shardkeep.ui.menus.title import draw_night
from shardkeep.ui.modded import mods_on, working_mods
from shardkeep.ui.navigation import offer_new_game, resume_game, saved_games
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

CARD, MAP, GAP = (214, 272), (190, 126), 8
COLUMNS, PER_PAGE = 4, 8
FOOTER_COLOURS = (palette.TEXT, palette.GOLD)


class Offer(NamedTuple):
    id: str
    world: World
    file: Path | None  # None for a built-in world
    name_in_mod: str = ""


class WorldPicker(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._mods = working_mods(ui, NAME)
        ui.use_mods(self._mods)
        self._content, self._profile = loop_content(self._mods), read_profile()[0]
        self._saves: dict[str, Save] = {}
        for save in saved_games(ui):
            if save.setup.campaign == NAME:
                self._saves.setdefault(save.setup.world_id, save)
        self._offers = self._gather()
        self._maps: dict[str, pygame.Surface] = {}
        self._maps_scale = 0.0
        self._mode = next(iter(self._content.modes))
        self._chosen = self._first_choice()
        self._page = self._offers.index(self._chosen) // PER_PAGE

    def _gather(self) -> list[Offer]:
        content = self._content
        offers = {
            name: Offer(name, built_in_world(name, 0, content), None) for name in content.worlds
        }
        brought = {name: mod for mod in self._mods for name in mod.worlds}
        for name, mod in brought.items():
            world_id, (world, _) = mod_world(mod, name, content)
            offers.pop(name, None)  # the built-in world that it replaces
            offers[world_id] = Offer(world_id, world, None, name)
        for file in shelved_worlds():
            try:
                world = read_world(file, content).world
                offers.setdefault(foreign_id(world), Offer(foreign_id(world), world, file))
            except BadFile as fault:
                self.ui.report("A world does not load", [str(fault), "It is taken off this list."])
                with suppress(BadFile):
                    unshelve(file)
        for world_id, save in self._saves.items():  # those played with mods, which are not shelved
            if world_id not in offers:
                with suppress(BadFile):  # the save itself says what is wrong, if it is opened
                    world = parse_world(save.setup.world, str(save.path), content).world
                    offers[world_id] = Offer(world_id, world, None)
        return list(offers.values())

    def _first_choice(self) -> Offer:
        """The run played last, or else the first world not yet won."""
        by_id = {offer.id: offer for offer in self._offers}
        under_way = [by_id[world_id] for world_id in self._saves if world_id in by_id]
        unwon = [offer for offer in self._offers if not self._is_won(offer)]
        return (under_way or unwon or self._offers)[0]

    def _is_won(self, offer: Offer) -> bool:
        return any(result.outcome == "won" for result in self._profile.results(NAME, offer.id))

    def draw(self, canvas: Canvas) -> None:
        ui, page = self.ui, canvas.centred(*LAYOUT)
        draw_night(ui)
        back = FRect(page.left + 20, page.top + 20, 150, 50)
        widgets.button(ui, "back", back, "Back", partial(ui.close, self), key=pygame.K_ESCAPE)
        canvas.heading("Choose a world", (page.left + 462, page.top + 44), 42)
        self._draw_editing(FRect(page.left + 650, page.top + 22, 250, 46))
        for index, offer in enumerate(self._offers[self._page * PER_PAGE :][:PER_PAGE]):
            row, column = divmod(index, COLUMNS)
            corner = (
                page.left + 20 + column * (CARD[0] + GAP),
                page.top + 88 + row * (CARD[1] + GAP),
            )
            self._draw_card(canvas, offer, FRect(corner, CARD))
        self._draw_footer(canvas, FRect(page.left + 20, page.top + 652, 880, 48))
        self._draw_details(canvas, FRect(page.right - 368, page.top + 16, 350, 690))

    def _draw_editing(self, box: FRect) -> None:
        ui, chosen = self.ui, self._chosen
        about = f"Open {'' if chosen.file else 'a copy of '}“{chosen.world.name}” in the editor."
        edit, tip = partial(self._edit, chosen), widgets.plain_tip("", about)
        widgets.button(ui, "edit", box.move_to(w=92), "Edit", edit, tip=tip)
        place = box.move_to(w=box.w - 96).move(96, 0)
        widgets.button(ui, "new_world", place, "New world", partial(self._edit, None))

    def _draw_card(self, canvas: Canvas, offer: Offer, box: FRect) -> None:
        is_hovered = self.ui.controls.add(
            Control(f"world:{offer.id}", box, partial(self._choose, offer))
        )
        is_chosen = offer is self._chosen
        if is_chosen:
            canvas.box(chrome.plate, box.inflate(8, 6).move(0, -2), palette.GOLD, 0.6, 18)
        canvas.box(
            chrome.panel, box, palette.GOLD if is_chosen or is_hovered else palette.EDGE, is_chosen
        )
        picture = canvas.put(self._map(canvas, offer), (box.centerx, box.top + 12), "midtop")
        canvas.box(chrome.outline, picture.inflate(4, 4), palette.INK, 0, 4)
        if self._is_won(offer):
            canvas.sprite("crown", (picture.right - 18, picture.top + 17), 38)
        canvas.heading(offer.world.name, (box.centerx, picture.bottom + 22), 21, fit=box.w - 22)
        goal = ("Goal: " if offer.world.goal else "") + words.goal_sentence(offer.world.goal, 56)
        canvas.paragraph(goal, (box.centerx, picture.bottom + 65), box.w - 24, 14, anchor="center")
        save, results = self._saves.get(offer.id), self._profile.results(NAME, offer.id)
        best = words.best_result(results, offer.world.goal is not None)
        colour = palette.LIME if self._is_won(offer) else palette.TEXT if results else palette.MUTED
        canvas.text(best, (box.centerx, box.bottom - 27), 14, colour, "center", box.w - 22)
        tag = FRect(picture.left + 2, picture.bottom - 24, 92, 22)
        for text, colour in (
            (self._grade(offer), palette.TEXT),
            ("Under way" * bool(save), palette.GOLD),
        ):
            if text:
                canvas.box(chrome.plate, tag, palette.INK, 0.9)
                canvas.text(text, tag.center, 14, colour, "center")
            tag = tag.move(94, 0)

    def _grade(self, offer: Offer) -> str:
        if offer.name_in_mod:
            return "From a mod"
        worlds = self._content.worlds
        challenges = [name for name, spec in worlds.items() if not (spec.teaches or spec.generated)]
        if offer.id in challenges:
            return f"Challenge {challenges.index(offer.id) + 1}"
        return "Start here" if offer.id in worlds and worlds[offer.id].teaches else ""

    def _map(self, canvas: Canvas, offer: Offer) -> pygame.Surface:
        if self._maps_scale != canvas.scale:
            self._maps, self._maps_scale = {}, canvas.scale
        if offer.id not in self._maps:
            area = FRect((0, 0), MAP)
            grid = Grid(offer.world, area.inflate(-4, -12), smallest_figure=15)
            self._maps[offer.id] = Scenery(canvas, offer.world, area, grid).compose(
                offer.world.buildings
            )
        return self._maps[offer.id]

    def _draw_footer(self, canvas: Canvas, box: FRect) -> None:
        canvas.sprite("scroll", (box.left + 22, box.centery), 36)
        lines = ["Drop a world file on this window to play it.", *mods_on(self.ui)]
        for index, (line, colour) in enumerate(zip(lines, FOOTER_COLOURS, strict=False)):
            y = box.centery + 22 * index - 11 * (len(lines) - 1)
            canvas.text(line, (box.left + 48, y), 16, colour, fit=box.w - 250)
        pages = math.ceil(len(self._offers) / PER_PAGE)
        if pages > 1:
            canvas.text(
                f"{self._page + 1} / {pages}", (box.right - 96, box.centery), 17, anchor="center"
            )
            for name, glyph, step, left in (
                ("previous", chrome.BACK, -1, 192),
                ("next", chrome.PLAY, 1, 56),
            ):
                place, turn = FRect(box.right - left, box.top, 56, 46), (self._page + step) % pages
                widgets.button(
                    self.ui, name, place, "", partial(setattr, self, "_page", turn), glyph=glyph
                )

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        world, content = self._chosen.world, self._content
        canvas.box(chrome.panel, box)
        left, width = box.left + 24, box.w - 48
        canvas.heading(world.name, (box.centerx, box.top + 36), 27, fit=width)
        y = box.top + 60
        if world.description:
            y = canvas.paragraph(world.description, (left, y), width, 15, palette.CREAM).bottom + 6
        y = canvas.heading("Goal", (left - 2, y), 18, anchor="topleft").bottom
        y = canvas.paragraph(words.goal_sentence(world.goal, 110), (left, y), width, 15).bottom + 6
        y = canvas.heading("Rules", (left - 2, y), 18, anchor="topleft").bottom
        changes = words.rule_changes(world, content) or ["The standard rules"]
        area = FRect(left, y, width, box.bottom - 222 - y)
        self._draw_changes(canvas, changes, area)
        self._draw_modes(canvas, FRect(left, box.bottom - 214, width, 130))
        self._draw_start(FRect(left, box.bottom - 80, width, 56))

    def _draw_changes(self, canvas: Canvas, changes: list[str], area: FRect) -> None:
        room = max(1, int(area.h // 18))
        shown = changes if len(changes) <= room else [*changes[: room - 1], "… hover for the rest"]
        for index, change in enumerate(shown):
            canvas.text(change, (area.left, area.top + 9 + index * 18), 14, fit=area.w)
        if shown is not changes:
            widgets.explain(self.ui, "rules", area, widgets.plain_tip("Rules", *changes))

    def _draw_modes(self, canvas: Canvas, box: FRect) -> None:
        modes = self._content.modes
        columns = max(2, math.ceil(len(modes) / 2))  # a mod may add modes
        width = (box.w + 4) / columns
        for index, (kind, mode) in enumerate(modes.items()):
            row, column = divmod(index, columns)
            place = FRect(box.left + column * width, box.top + row * 42, width - 4, 40)
            colour = palette.OCHRE if kind == self._mode else palette.BUTTON
            choose = partial(setattr, self, "_mode", kind)
            widgets.button(self.ui, f"mode:{kind}", place, mode.name, choose, colour)
        about = words.mode_sentence(modes[self._mode], self._content)
        canvas.paragraph(about, (box.centerx, box.top + 107), box.w, 14, palette.MUTED, "center")

    def _draw_start(self, box: FRect) -> None:
        ui, save, file = self.ui, self._saves.get(self._chosen.id), self._chosen.file
        main = box.move_to(w=box.w - 112) if save or file else box
        side, key = FRect(main.right + 4, box.top, 108, box.h), pygame.K_RETURN
        if save:
            resume, tip = partial(resume_game, ui, save), widgets.plain_tip("", save.caption)
            widgets.button(ui, "continue", main, "Continue", resume, palette.LEAF, key=key, tip=tip)
            is_at_hand = file or self._chosen.name_in_mod or self._chosen.id in self._content.worlds
            lost = "This world came with a mod. Switch it on to start anew."
            edited = "This world has been edited since. Choose the newer one to start anew."
            refusal = None if is_at_hand else lost if save.setup.mods else edited
            widgets.button(ui, "start", side, "New", self._start, refusal=refusal)
            return
        widgets.button(ui, "start", main, "Play", self._start, palette.LEAF, key=key)
        if file:
            about = widgets.plain_tip("", "Take it off this list. No file is deleted.")
            widgets.button(ui, "remove", side, "Remove", partial(self._remove, file), tip=about)

    def _choose(self, offer: Offer) -> None:
        self._chosen = offer
        self.ui.speaker.play("click")

    def _start(self) -> None:
        offer = self._chosen
        offer_new_game(self.ui, NAME, offer.file or offer.name_in_mod or offer.id, self._mode)

    def _edit(self, offer: Offer | None) -> None:
        from shardkeep.ui.loop.editor.screen import EditorScreen  # it plays games, which end here

        self.ui.open(editor := EditorScreen(self.ui, self._show_saved))
        if offer is None:
            editor.filing.open_blank()
        elif offer.file:
            editor.filing.open_file(offer.file)
        else:
            editor.filing.open_copy(offer.world)

    def _show_saved(self, world_id: str | None) -> None:
        if world_id:
            self._offers, self._maps = self._gather(), {}
            saved = (offer for offer in self._offers if offer.id == world_id)
            self._chosen = next(saved, None) or self._first_choice()
            self._page = self._offers.index(self._chosen) // PER_PAGE

    def _remove(self, file: Path) -> None:
        try:
            unshelve(file)
        except BadFile as fault:
            self.ui.refuse(str(fault))
            return
        self._offers.remove(self._chosen)
        self._chosen = self._first_choice()
        self._page = self._offers.index(self._chosen) // PER_PAGE
