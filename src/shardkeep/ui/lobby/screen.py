"""What every lobby has: a tab of saves, a tab for a new game with its seed, and the daily run."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Self

import pygame
from pygame import FRect

from shardkeep.campaigns.story import CampaignEntry, Shard, story
from shardkeep.engine.core.campaign import WorldChoice
from shardkeep.engine.core.game import Game
from shardkeep.engine.formats.save import Summary
from shardkeep.storage.profile import Profile, read_profile
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.lobby.daily_button import DailyButton
from shardkeep.ui.lobby.save_card import Progress, frame
from shardkeep.ui.lobby.save_list import SaveList
from shardkeep.ui.menus.enabled_mods import mods_on
from shardkeep.ui.menus.story_art import VIEW, draw_night, draw_shard
from shardkeep.ui.navigation import offer_new_game
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, LAYOUT, Canvas
from shardkeep.ui.toolkit.fields import Field, Fields
from shardkeep.ui.toolkit.keypad import NUMBERS
from shardkeep.ui.toolkit.screen import Screen, Ui

HEADER, FOOTER, FOOTNOTE, GAP = 54, 44, 24, 10
POSTER = (300, 340)  # its width in the least area, and in a roomy one
ROOMY = 560  # from this height up, the type is larger


SEED_DIGITS = 20
SEED_ABOUT = tr_later("The same seed gives the same game.")


def draw_poster(
    canvas: Canvas, box: FRect, entry: CampaignEntry, premise: str, profile: Profile
) -> None:
    canvas.box(chrome.panel, box)
    inner, size = box.inflate(-36, -36), 17 if box.h > ROOMY else 15
    view = inner.move_to(h=inner.w * VIEW[1] / VIEW[0])
    canvas.put(canvas.scene(entry.campaign, view.size), view.topleft, "topleft")
    frame(canvas, view)
    banner = FRect(0, 0, 164, 48).move_to(center=(box.centerx, view.bottom + 8))
    widgets.ribbon(canvas, banner, entry.colour)
    canvas.heading(
        entry.name, (banner.centerx, banner.centery - 2), 27, palette.WHITE, fit=banner.w - 16
    )
    shards = [shard for shard in story().shards if shard.milestone.startswith(entry.campaign)]
    height = 84 if box.h > ROOMY else 68
    top = inner.bottom - height * len(shards)
    middle = (box.centerx, (banner.bottom + top) / 2)
    canvas.paragraph(premise, middle, inner.w, size, palette.CREAM, "center", top - banner.bottom)
    for index, shard in enumerate(shards):
        place = FRect(inner.left, top + index * height, inner.w, height - 4)
        _draw_milestone(canvas, place, shard, is_lit=shard.milestone in profile.milestones)


def _draw_milestone(canvas: Canvas, box: FRect, shard: Shard, *, is_lit: bool) -> None:
    canvas.box(chrome.slot, box, palette.GOLD if is_lit else palette.EDGE)
    centre, left = (box.left + 24, box.centery), box.left + 46
    draw_shard(canvas, shard, centre, 44, Look(tint=None if is_lit else "dim"))
    if is_lit:
        canvas.sprite("check", (centre[0] + 9, centre[1] + 14), 24)
    deed = canvas.wrapped(shard.deed, box.right - left - 4, 14, palette.MUTED, height=box.h - 24)
    top = box.centery - canvas.measure(deed)[1] / 2 + 12
    canvas.heading(shard.name, (left - 2, top - 12), 17, anchor="midleft", fit=box.right - left - 4)
    canvas.put(deed, (left, top), "topleft")


class Lobby(Screen):
    """The base of every lobby. A campaign adds its own choices, and its words for a run."""

    least = COMPACT
    campaign: ClassVar[str]
    premise: ClassVar[str]  # this and the footnote are marked with `tr_later`
    footnote: ClassVar[str] = tr_later("A new game never replaces a saved one.")

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.profile, notes = read_profile()
        ui.report_once(tr("About your profile"), notes)
        self.seed = SeedField(ui)
        self.shows_saves = False
        self._entry = next(entry for entry in story().campaigns if entry.campaign == self.campaign)
        self._list = SaveList(ui, self.campaign, self.progress)
        self.saves = self._list.saves
        self._daily = DailyButton(ui, self.campaign, self.profile, self.best)

    @classmethod
    def at_saves(cls, ui: Ui) -> Self:
        """Open on the saves instead, if there are any."""
        lobby = cls(ui)
        lobby.shows_saves = True
        return lobby

    @abstractmethod
    def progress(self, game: Game) -> Progress:
        """How far a saved game has come."""

    @abstractmethod
    def best(self, results: Sequence[Summary]) -> str:
        """The best of one or more results, in a few words."""

    @abstractmethod
    def draw_choices(self, canvas: Canvas, body: FRect) -> None:
        """The tab for a new game."""

    def draw_tools(self, row: FRect) -> None:
        """Any buttons beneath the saves."""

    def start(self, mode: str | None, world: WorldChoice = None, **choices: int | str) -> None:
        if self.seed.refusal:
            self.ui.refuse(self.seed.refusal)
        else:
            offer_new_game(self.ui, self.campaign, world, mode, self.seed.seed, choices)

    def draw(self, canvas: Canvas) -> None:
        draw_night(self.ui)
        page = canvas.centred(*LAYOUT).clip(canvas.area).inflate(-32, -10).move(0, 5)
        self.shows_saves &= bool(self.saves)
        top = page.top + HEADER + GAP
        band = FRect(0, page.top - GAP, canvas.area.w, HEADER + 2 * GAP + 6)
        canvas.box(chrome.plate, band, palette.SHADOW, 0.7, 0)
        body = FRect(page.left, top, page.w, page.bottom - FOOTNOTE - top)
        if self.shows_saves:
            area, footer = above_footer(self.beside_poster(canvas, body))
            self._list.draw(canvas, area)
            self.draw_tools(footer)
            self._list.pager.draw(footer)
        else:
            self.draw_choices(canvas, body)
        self._draw_header(canvas, page.move_to(h=HEADER))
        line = next(iter(mods_on(self.ui)), tr(self.footnote))
        canvas.text(line, (page.centerx, page.bottom - 14), 15, palette.CREAM, "center", page.w)

    def beside_poster(self, canvas: Canvas, body: FRect) -> FRect:
        """Draw the poster, and return the room that it leaves."""
        poster = body.move_to(w=POSTER[body.h > ROOMY])
        draw_poster(canvas, poster, self._entry, tr(self.premise), self.profile)
        return body.move_to(w=body.w - poster.w - GAP).move_to(right=body.right)

    def _draw_header(self, canvas: Canvas, row: FRect) -> None:
        ui, back = self.ui, row.move_to(w=140).inflate(0, -4)
        widgets.button(ui, "back", back, tr("Back"), partial(ui.close, self), key=pygame.K_ESCAPE)
        daily = row.move_to(w=300).move_to(right=row.right)
        place = back.move_to(w=210).move_to(right=(back.right + daily.left) / 2 - 3)
        count = len(self.saves)
        saves = tr("Saves ({count})", count=count)
        nothing = tr("No game of {campaign} is saved yet.", campaign=self._entry.name)
        for name, label, key, shows_saves, refusal in (
            (tr("Saves"), saves, pygame.K_s, True, None if count else nothing),
            (tr("New game"), tr("New game"), pygame.K_n, False, None),
        ):
            is_open = shows_saves == self.shows_saves
            colour = palette.OCHRE if is_open else palette.BUTTON
            turn = partial(setattr, self, "shows_saves", shows_saves)
            widgets.button(ui, name, place, label, turn, colour, key=key, refusal=refusal)
            if is_open:
                marker = FRect(0, 0, 24, 16).move_to(center=(place.centerx, place.bottom + 2))
                canvas.shape(chrome.glyph, marker, chrome.DOWN, palette.CREAM)
            place = place.move(place.w + 6, 0)
        self._daily.draw(daily, self.saves)


def above_footer(area: FRect) -> tuple[FRect, FRect]:
    """An area without its last row of buttons, and that row."""
    footer = area.move_to(h=FOOTER).move_to(bottom=area.bottom)
    return area.move_to(h=area.h - FOOTER - 2), footer


class SeedField:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._fields, self._text = ui, Fields(ui), ""

    @property
    def refusal(self) -> str | None:
        """Why no game can start from what is typed."""
        if self._text.strip() and self.seed is None:
            return tr("A seed is a whole number, 0 or more, not “{text}”.", text=self._text)
        return None

    @property
    def seed(self) -> int | None:
        text = self._text.strip()
        return int(text) if text.isdecimal() else None

    def draw(self, row: FRect, *, has_tip: bool = True) -> None:
        left = (
            self._ui.canvas.heading(
                tr("Seed"), row.midleft, 18, anchor="midleft", fit=row.w * 0.4
            ).right
            + 8
        )
        box = FRect(left, row.top, row.right - left, row.h)
        tip = (
            widgets.plain_tip("", tr(SEED_ABOUT), tr("Leave it empty for a random one."))
            if has_tip
            else None
        )
        self._fields.draw(
            Field("seed", box, self._text, self._commit, SEED_DIGITS, tr("Random"), tip, NUMBERS)
        )

    def _commit(self, text: str) -> None:
        self._text = text
        if self.refusal:
            self._ui.refuse(self.refusal)
