"""The Achievements screen: what each one asks, and when it was earned."""

from pygame import FRect

from shardkeep.campaigns.achievements import CAREER, GROUPS, achievements_in, all_achievements
from shardkeep.campaigns.story import story
from shardkeep.storage.profile import Profile, read_timestamp
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.menus.paged import PagedScreen, Tab
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Ui

UNEARNED = Look(tint="dim")


class AchievementsScreen(PagedScreen[str]):
    columns, row_height = 2, 76

    def __init__(self, ui: Ui, profile: Profile) -> None:
        self._earned, self._all = profile.achievements, all_achievements()
        super().__init__(ui, [self._tab(group) for group in GROUPS])
        if playing := ui.session:
            self.tab = playing.game.setup.campaign
        done, total = len(self._all.keys() & self._earned), len(self._all)
        self.title = tr("Achievements: {done} of {total}", done=done, total=total)
        self.footnote = tr(
            "Bots, replays, the editor's trials, games with mods and worlds from files earn none."
        )

    def _tab(self, group: str) -> Tab:
        names = achievements_in(group).keys()
        name = tr("Career") if group == CAREER else story().name(group)
        label = f"{name}  {len(names & self._earned)}/{len(names)}"
        return Tab(group, label, story().icon(group, "trophy"))

    def entries(self) -> list[str]:
        return list(achievements_in(self.tab))

    def draw_entry(self, canvas: Canvas, box: FRect, entry: str, index: int) -> None:
        achievement, when = self._all[entry], self._earned.get(entry)
        edge, ink = (palette.GOLD, palette.TEXT) if when else (palette.EDGE, palette.MUTED)
        canvas.box(chrome.slot, box, edge)
        medal = widgets.square((box.left + 44, box.centery), 64)
        canvas.shape(chrome.disc, medal, palette.PLUM if when else palette.PANEL, 1, 3)
        canvas.sprite(achievement.sprite, medal.center, 52, PLAIN if when else UNEARNED)
        canvas.sprite("check" if when else "lock", (medal.right - 6, medal.bottom - 10), 26)
        left, line = medal.right + 12, box.centery - 20
        colour = palette.GOLD if when else palette.CREAM
        canvas.heading(achievement.name, (left - 2, line), 20, colour, "midleft", box.w - 200)
        width, height = box.right - left - 12, box.bottom - line - 15
        canvas.paragraph(achievement.task, (left, line + 13), width, 15, ink, height=height)
        if when:
            day = f"{read_timestamp(when).astimezone():%Y-%m-%d}"
            canvas.text(day, (box.right - 14, line), 14, palette.CREAM, "midright")
