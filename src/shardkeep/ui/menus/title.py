"""The title screen: six shards, three roads, and the quickest way back into play."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.story import Road, Shard, story
from shardkeep.storage.profile import read_profile
from shardkeep.ui.art import chrome, lettering, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.fronts import find_front
from shardkeep.ui.menus.options import OptionsScreen
from shardkeep.ui.modded import mods_on
from shardkeep.ui.navigation import offer_new_game, resume_game, saved_games
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas, Point
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

LOGO_BANDS = ((0, "#fff2c0"), (0.36, "#ffd45e"), (0.6, "#f0962e"))
CARD, VIEW, CARD_GAP = (340, 340), (304, 210), 16
FIREFLIES = 26


class TitleScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._saves = saved_games(ui)
        self._profile, notes = read_profile()
        ui.report("About your profile", notes)

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music("title")

    def draw(self, canvas: Canvas) -> None:
        draw_night(self.ui)
        page = canvas.centred(*LAYOUT)
        size, outline = canvas.pixels(126), canvas.pixels(9)
        logo = canvas.cache.get(lettering.banded, "Shardkeep", size, outline, *LOGO_BANDS)
        canvas.put(logo, (page.centerx, page.top + 100))
        canvas.heading(story().tagline, (page.centerx, page.top + 192), 25, palette.WHITE)
        canvas.text(story().premise, (page.centerx, page.top + 226), 17, palette.CREAM, "center")
        for index, shard in enumerate(story().shards):
            self._draw_shard(canvas, shard, page, index)
        for index, road in enumerate(story().roads):
            left = page.centerx + (index - 1) * (CARD[0] + CARD_GAP) - CARD[0] / 2
            self._draw_road(canvas, road, FRect((left, page.top + 268), CARD), pygame.K_1 + index)
        self._draw_buttons((page.centerx, page.top + 634))
        for line in mods_on(self.ui):
            canvas.text(
                line, (page.centerx, page.top + 706), 15, palette.CREAM, "center", page.w - 40
            )

    def _draw_shard(self, canvas: Canvas, shard: Shard, page: FRect, index: int) -> None:
        x, y, size, tilt = shard.place
        centre = (page.centerx + x, page.top + y + 3 * math.sin(self.ui.ambient_time + index * 2))
        is_lit = shard.milestone in self._profile.milestones
        if is_lit:
            canvas.shape(chrome.glow, widgets.square(centre, size * 1.6), shard.colour, 0.16)
        draw_shard(canvas, shard, centre, size, Look(tilt=tilt, tint=None if is_lit else "dim"))
        tip = widgets.plain_tip(shard.name, shard.deed, "It is lit." if is_lit else "It is dark.")
        widgets.explain(self.ui, shard.milestone, widgets.square(centre, size * 0.8), tip)

    def _draw_road(self, canvas: Canvas, road: Road, card: FRect, key: int) -> None:
        enter = partial(self._enter, road.campaign)
        is_lifted = self.ui.controls.add(Control(road.campaign, card, enter, (key,)))
        if is_lifted:
            card = card.move(0, -8)
            canvas.box(chrome.plate, card.inflate(12, 8).move(0, -2), palette.GOLD, 0.45, 20)
        canvas.box(chrome.panel, card, palette.GOLD if is_lifted else palette.TRIM)
        view = FRect((card.left + 18, card.top + 18), VIEW)
        canvas.box(chrome.plate, view.inflate(8, 8), palette.INK)
        canvas.put(canvas.scene(road.campaign, VIEW), view.topleft, "topleft")
        widgets.keycap(canvas, key, (view.right - 6, view.top + 19))
        banner = FRect(0, 0, 164, 52).move_to(center=(card.centerx, view.bottom + 10))
        widgets.ribbon(canvas, banner, road.colour)
        canvas.heading(road.name, (banner.centerx, banner.centery - 2), 29, palette.WHITE)
        canvas.text(road.promise, (card.centerx, card.bottom - 56), 17, anchor="center")
        foot = (card.centerx, card.bottom - 31)
        canvas.text(self._status(road), foot, 15, palette.GOLD, "center", card.w - 40)

    def _status(self, road: Road) -> str:
        captions = (save.caption for save in self._saves if save.setup.campaign == road.campaign)
        return next(captions, road.invitation)

    def _enter(self, campaign: str) -> None:
        self.ui.speaker.play("click")
        self.ui.open(find_front(campaign).lobby(self.ui))

    def _play(self) -> None:
        """Straight onto the first road for a newcomer; others have a choice to make."""
        if self._profile.runs:
            self._enter(CAMPAIGNS[0])
        else:
            offer_new_game(self.ui, CAMPAIGNS[0])

    def _open_workshop(self) -> None:
        from shardkeep.ui.menus.workshop import WorkshopScreen  # off the start-up path

        self.ui.open(WorkshopScreen(self.ui))

    def _draw_buttons(self, top: Point) -> None:
        ui = self.ui
        first = FRect(top[0] - 376, top[1], 252, 58)
        if self._saves:
            resume = partial(resume_game, ui, self._saves[0])
            tip = widgets.plain_tip("", self._saves[0].caption)
            widgets.button(
                ui,
                "continue",
                first,
                "Continue",
                resume,
                palette.LEAF,
                key=pygame.K_RETURN,
                tip=tip,
            )
        else:
            widgets.button(ui, "play", first, "Play", self._play, palette.LEAF, key=pygame.K_RETURN)
        workshop = FRect(first.right + 18, top[1] + 3, 190, 52)
        widgets.button(ui, "workshop", workshop, "Workshop", self._open_workshop, key=pygame.K_w)
        options = FRect(workshop.right + 18, workshop.top, 144, 52)
        widgets.button(ui, "options", options, "Options", lambda: ui.open(OptionsScreen(ui)))
        widgets.button(ui, "quit", FRect(options.right + 18, options.top, 112, 52), "Quit", ui.quit)


def draw_shard(canvas: Canvas, shard: Shard, centre: Point, size: float, look: Look) -> None:
    canvas.sprite("shard", centre, size, look._replace(recolour=(palette.TEAL, shard.colour)))


def draw_night(ui: Ui) -> None:
    """The Keep under the moon, behind every menu."""
    canvas, time = ui.canvas, ui.ambient_time
    canvas.surface.blit(canvas.scene("title", canvas.area.size))
    for fly in range(FIREFLIES):
        x = (fly * 0.618 % 1) * canvas.area.w + 18 * math.sin(time * 0.4 + fly)
        y = (0.7 + fly * 0.377 % 0.29) * canvas.area.h + 10 * math.cos(time * 0.5 + fly * 3)
        glimmer = 0.65 + 0.35 * math.sin(time * 1.3 + fly * 2)
        canvas.shape(chrome.glow, widgets.square((x, y), 13), palette.CREAM, 0.3, opacity=glimmer)
