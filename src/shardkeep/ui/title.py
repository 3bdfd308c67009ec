"""The title screen: the campaigns' cards, the milestones, and the main buttons."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.story import Road, Shard, story
from shardkeep.storage.profile import read_profile
from shardkeep.text import tr
from shardkeep.ui.art import chrome, lettering, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.menus.enabled_mods import mods_on
from shardkeep.ui.menus.save_errors import saved_games
from shardkeep.ui.menus.story_art import VIEW, draw_night, draw_shard
from shardkeep.ui.navigation import offer_game, offer_new_game, open_lobby, resume_game
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, LAYOUT, Canvas, Point
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

LOGO_BANDS = ((0, "#fff2c0"), (0.36, "#ffd45e"), (0.6, "#f0962e"))
CARD, CARD_GAP = (340, 340), 16
BUTTONS_WIDTH = 972


class TitleScreen(Screen):
    least = COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._saves = saved_games(ui)
        self._profile, notes = read_profile()
        ui.report_once(tr("About your profile"), notes)

    def uncovered(self) -> None:
        """A lobby may have deleted a save."""
        if not all(save.path.exists() for save in self._saves):
            self._saves = saved_games(self.ui)

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music("title")

    def draw(self, canvas: Canvas) -> None:
        """In a small area the pictures shrink, and leave their room to the words and buttons."""
        draw_night(self.ui)
        zoom = min(1, canvas.area.w / LAYOUT[0], canvas.area.h / LAYOUT[1])
        page = canvas.centred(LAYOUT[0] * zoom, LAYOUT[1] * zoom)
        self._draw_logo(canvas, page.midtop, zoom)
        for index, road in enumerate(story().roads):
            card = FRect(0, page.top + 268 * zoom, CARD[0] * zoom, CARD[1] * zoom)
            card.centerx = page.centerx + (index - 1) * (card.w + CARD_GAP)
            self._draw_road(canvas, road, card, pygame.K_1 + index)
        self._draw_buttons((page.centerx, page.top + 660 * zoom))
        for line in mods_on(self.ui):
            foot = (page.centerx, page.bottom - 13)
            canvas.text(line, foot, 15, palette.CREAM, "center", page.w - 40)

    def _draw_logo(self, canvas: Canvas, top: Point, zoom: float) -> None:
        (x, y), size, outline = top, canvas.pixels(126 * zoom), canvas.pixels(9 * zoom)
        logo = canvas.cache.get(lettering.banded, tr("Shardkeep"), size, outline, *LOGO_BANDS)
        self.ui.notices.keep_clear(
            canvas,
            canvas.put(logo, (x, y + 100 * zoom)).inflate(0, -40 * zoom),
            canvas.heading(story().tagline, (x, y + 192 * zoom), 24, palette.WHITE),
            canvas.text(story().premise, (x, y + 228 * zoom), 17, palette.CREAM, "center"),
        )
        for index, shard in enumerate(story().shards):
            across, down, side, _ = (length * zoom for length in shard.place)
            bob = 3 * math.sin(self.ui.ambient_time + index * 2)
            self._draw_shard(canvas, shard, (x + across, y + down + bob), side)

    def _draw_shard(self, canvas: Canvas, shard: Shard, centre: Point, size: float) -> None:
        is_lit, tilt = shard.milestone in self._profile.milestones, shard.place[-1]
        if is_lit:
            canvas.shape(chrome.glow, widgets.square(centre, size * 1.6), shard.colour, 0.16)
        draw_shard(canvas, shard, centre, size, Look(tilt=tilt, tint=None if is_lit else "dim"))
        tip = widgets.plain_tip(
            shard.name, shard.deed, tr("It is lit.") if is_lit else tr("It is dark.")
        )
        widgets.explain(self.ui, shard.milestone, widgets.square(centre, size * 0.8), tip)

    def _draw_road(self, canvas: Canvas, road: Road, card: FRect, key: int) -> None:
        enter, zoom = partial(self._enter, road.campaign), card.w / CARD[0]
        is_lifted = self.ui.controls.add(Control(road.campaign, card, enter, (key,)))
        if is_lifted:
            card = card.move(0, -8)
            canvas.box(chrome.plate, card.inflate(12, 8).move(0, -2), palette.GOLD, 0.45, 20)
        canvas.box(chrome.panel, card, palette.GOLD if is_lifted else palette.TRIM)
        view = FRect(card.left + 18 * zoom, card.top + 18 * zoom, VIEW[0] * zoom, VIEW[1] * zoom)
        canvas.box(chrome.plate, view.inflate(8, 8), palette.INK)
        canvas.put(canvas.scene(road.campaign, view.size), view.topleft, "topleft")
        widgets.prompt(self.ui, key, (view.right - 6, view.top + 19))
        banner = (
            FRect(0, 0, 164 * zoom, 52 * zoom).move_to(center=view.midbottom).move(0, 10 * zoom)
        )
        widgets.ribbon(canvas, banner, road.colour)
        canvas.heading(road.name, (banner.centerx, banner.centery - 2), 29 * zoom, palette.WHITE)
        x, width, size = card.centerx, card.w - 28, max(15, 17 * zoom)
        canvas.text(road.promise, (x, card.bottom - 57 * zoom), size, anchor="center", fit=width)
        foot = (x, card.bottom - 32 * zoom)
        canvas.text(self._status(road), foot, 15, palette.GOLD, "center", width)

    def _status(self, road: Road) -> str:
        captions = (save.caption for save in self._saves if save.setup.campaign == road.campaign)
        return next(captions, road.invitation)

    def _enter(self, campaign: str) -> None:
        self.ui.speaker.play("click")
        open_lobby(self.ui, campaign)

    def _play(self) -> None:
        """Start the first campaign at once for a new player, and open its lobby for others."""
        if self._profile.runs:
            self._enter(CAMPAIGNS[0])
        else:
            offer_new_game(self.ui, CAMPAIGNS[0])

    def _open_journal(self) -> None:
        from shardkeep.ui.journal.screen import JournalScreen  # off the start-up path

        self.ui.open(JournalScreen(self.ui, self._profile, partial(offer_game, self.ui)))

    def _open_options(self) -> None:
        from shardkeep.ui.menus.options import OptionsScreen  # off the start-up path

        self.ui.open(OptionsScreen(self.ui))

    def _open_workshop(self) -> None:
        from shardkeep.ui.workshop import WorkshopScreen  # off the start-up path

        self.ui.open(WorkshopScreen(self.ui))

    def _draw_buttons(self, middle: Point) -> None:
        ui = self.ui
        others = (
            ("journal", tr("Journal"), 170, self._open_journal, pygame.K_j),
            ("workshop", tr("Workshop"), 190, self._open_workshop, pygame.K_w),
            ("options", tr("Options"), 144, self._open_options, None),
            ("quit", tr("Quit"), 112, ui.quit, None),
        )
        place = FRect(0, 0, 300, 58).move_to(midleft=(middle[0] - BUTTONS_WIDTH / 2, middle[1]))
        self._draw_play_button(place)
        for name, label, width, action, key in others:
            place = FRect(0, 0, width, 52).move_to(midleft=(place.right + 14, place.centery))
            widgets.button(ui, name, place, label, action, key=key)

    def _draw_play_button(self, box: FRect) -> None:
        ui, colour, key = self.ui, palette.LEAF, pygame.K_RETURN
        if self._saves:
            resume = partial(resume_game, ui, self._saves[0])
            label = tr("Continue {campaign}", campaign=story().name(self._saves[0].setup.campaign))
            widgets.button(ui, "continue", box, label, resume, colour, key=key)
        else:
            widgets.button(ui, "play", box, tr("Play"), self._play, colour, key=key)
