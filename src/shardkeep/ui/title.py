"""The title screen: the campaigns' cards, the milestones, and the main buttons."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns import SAGA
from shardkeep.campaigns.story import CampaignEntry, Shard, story
from shardkeep.storage.profile import read_profile
from shardkeep.text import tr
from shardkeep.ui.art import chrome, lettering, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.menus.enabled_mods import mods_on
from shardkeep.ui.menus.save_errors import saved_games
from shardkeep.ui.menus.story_art import draw_night, draw_shard
from shardkeep.ui.navigation import offer_game, offer_new_game, open_lobby, resume_game
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, LAYOUT, Canvas, Point
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

LOGO_BANDS = ((0, "#fff2c0"), (0.36, "#ffd45e"), (0.6, "#f0962e"))
MAIN_CARD, CARD_GAP = (640, 348), 10  # Saga's
SIDE_WIDTH, LEAST_SIDE_WIDTH = 410, 376  # of the other cards, whose words do not shrink
MAIN_VIEW, SIDE_VIEW = (604, 222), (116, 80)  # the sizes at which the pictures ship ready-made
BUTTONS_WIDTH = 972


class TitleScreen(Screen):
    least = COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._saves = saved_games(ui)
        self._profile, notes = read_profile()
        ui.report_once(tr("About your profile"), notes)

    def uncovered(self) -> None:
        """Read the saves again, since a lobby may have deleted one."""
        if not all(save.path.exists() for save in self._saves):
            self._saves, self._profile = saved_games(self.ui), read_profile()[0]

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music("title")

    def draw(self, canvas: Canvas) -> None:
        """Draw the title. In a small area the pictures shrink, and the words do not."""
        draw_night(self.ui)
        zoom = min(1, canvas.area.w / LAYOUT[0], canvas.area.h / LAYOUT[1])
        page = canvas.centred(LAYOUT[0] * zoom, LAYOUT[1] * zoom)
        self._draw_logo(canvas, page.midtop, zoom)
        width = MAIN_CARD[0] * zoom + CARD_GAP + max(LEAST_SIDE_WIDTH, SIDE_WIDTH * zoom)
        cards = FRect(0, page.top + 262 * zoom, width, MAIN_CARD[1] * zoom)
        self._draw_cards(canvas, cards.move_to(centerx=page.centerx), zoom)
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
            canvas.heading(
                story().tagline, (x, y + 192 * zoom), 24, palette.WHITE, fit=canvas.area.w - 40
            ),
            canvas.text(
                story().premise,
                (x, y + 228 * zoom),
                17,
                palette.CREAM,
                "center",
                fit=canvas.area.w - 40,
            ),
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

    def _draw_cards(self, canvas: Canvas, box: FRect, zoom: float) -> None:
        """Draw the campaigns' cards: the first large, and the others in a column beside it."""
        main, *others = story().campaigns
        card = box.move_to(w=MAIN_CARD[0] * zoom)
        self._draw_main_card(canvas, main, card, zoom)
        pitch, left = (box.h + 4) / len(others), card.right + CARD_GAP
        for index, entry in enumerate(others):
            card = FRect(left, box.top + index * pitch, box.right - left, pitch - 4)
            self._draw_side_card(canvas, entry, card, zoom, pygame.K_1 + index)

    def _draw_panel(self, canvas: Canvas, entry: CampaignEntry, card: FRect, key: int) -> FRect:
        """Returns where it is drawn, which is higher under the pointer."""
        enter, stops = partial(self._enter, entry.campaign), [card]  # however large it is
        control = Control(entry.campaign, card, enter, (key,), stops=stops.copy)
        if is_lifted := self.ui.controls.add(control):
            card = card.move(0, -4)
            canvas.box(chrome.plate, card.inflate(10, 6).move(0, -2), palette.GOLD, 0.45, 20)
        edge = palette.GOLD if is_lifted else palette.TRIM
        canvas.box(chrome.panel, card, edge, entry.campaign == SAGA)
        return card

    def _draw_main_card(
        self, canvas: Canvas, entry: CampaignEntry, card: FRect, zoom: float
    ) -> None:
        card = self._draw_panel(canvas, entry, card, pygame.K_s)
        view = FRect(0, card.top + 18 * zoom, MAIN_VIEW[0] * zoom, MAIN_VIEW[1] * zoom)
        _draw_view(canvas, entry, view := view.move_to(centerx=card.centerx))
        widgets.prompt(self.ui, pygame.K_s, (view.right - 6, view.top + 19))
        banner = FRect(0, 0, 210 * zoom, 60 * zoom).move_to(center=view.midbottom).move(0, 8 * zoom)
        widgets.ribbon(canvas, banner, entry.colour)
        canvas.heading(
            entry.name,
            (banner.centerx, banner.centery - 3),
            38 * zoom,
            palette.WHITE,
            fit=banner.w - 16,
        )
        x, width, size = card.centerx, card.w - 28, max(15, 17 * zoom)
        canvas.text(entry.promise, (x, card.bottom - 55 * zoom), size, anchor="center", fit=width)
        foot = (x, card.bottom - 31 * zoom)
        canvas.text(self._status(entry), foot, 15, palette.GOLD, "center", width)

    def _draw_side_card(
        self, canvas: Canvas, entry: CampaignEntry, card: FRect, zoom: float, key: int
    ) -> None:
        card = self._draw_panel(canvas, entry, card, key)
        view = FRect(card.left + 16 * zoom, 0, SIDE_VIEW[0] * zoom, SIDE_VIEW[1] * zoom)
        _draw_view(canvas, entry, view := view.move_to(centery=card.centery - 2))
        left, colour = view.right + 13 * zoom, palette.mix(entry.colour, palette.WHITE, 0.55)
        width, y = card.right - left - 12 * zoom, view.centery
        canvas.heading(
            entry.name, (left - 2, y - 24 * zoom), 28 * zoom, colour, "midleft", fit=width - 30
        )
        widgets.prompt(self.ui, key, (card.right - 16 * zoom, y - 25 * zoom))
        canvas.text(entry.promise, (left, y + 6 * zoom), 15, fit=width)
        canvas.text(self._status(entry), (left, y + 28 * zoom), 14, palette.GOLD, fit=width)

    def _status(self, entry: CampaignEntry) -> str:
        captions = (save.caption for save in self._saves if save.setup.campaign == entry.campaign)
        return next(captions, entry.invitation)

    def _enter(self, campaign: str) -> None:
        self.ui.speaker.play("click")
        self._open(campaign)

    def _open(self, campaign: str) -> None:
        """Open a campaign's lobby. A first run of Saga has nothing to choose, so it just starts."""
        profile = self._profile
        begun = {run.campaign for run in (*profile.runs, *profile.abandoned)}
        begun.update(save.setup.campaign for save in self._saves)
        if campaign == SAGA and SAGA not in begun:
            offer_new_game(self.ui, campaign)
        else:
            open_lobby(self.ui, campaign)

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
            widgets.button(ui, "play", box, tr("Play"), partial(self._open, SAGA), colour, key=key)


def _draw_view(canvas: Canvas, entry: CampaignEntry, view: FRect) -> None:
    canvas.box(chrome.plate, view.inflate(8, 8), palette.INK)
    canvas.put(canvas.scene(entry.campaign, view.size), view.topleft, "topleft")
