"""The monkey in one campaign: its games, and bursts of random input that each end in checks."""

import random
from collections import Counter
from collections.abc import Iterator
from random import Random
from unittest.mock import patch

import pygame
from driver import FRAME, Driver

import shardkeep
from random_input import checks
from random_input.gestures import Gestures
from shardkeep.engine.core.game import Game
from shardkeep.playthrough.playthrough import abandon
from shardkeep.storage.saves import list_saves
from shardkeep.text import tr
from shardkeep.ui.navigation import begin_game
from shardkeep.ui.window_place import SMALLEST

BURST = 500  # events, at most
AWAY = 250  # events in a row outside the campaign, after which a burst ends
ESCAPE_CHANCE = 0.15  # how often it presses Esc in a menu that covers its game
MENUS_EVERY = 4  # bursts
FRAMES = (FRAME, FRAME, 0.05, 0.1, 0.1)  # seconds
IDLING, LONGEST_IDLE = 0.015, 25  # how often it does nothing, and for how many frames
KEPT_SAVES = 8
# The most commands between copies.
STRIDES = {"saga": 2500, "loop": 400, "realms": 12_000, "keeper": 500}
MODES = {
    "saga": ("standard", "twisted"),
    "loop": ("standard", "survival", "berserker", "confusing"),
    "realms": (None,),
    "keeper": ("standard", "wild"),
}
NEW = 0.2  # how often a new game follows a copy
RARE = 0.1  # of all commands


def games(campaign: str, chance: Random) -> Iterator[Game]:
    """Games to try, often copied just before a rare command: in a shop, or facing a boss."""
    given: Counter[str] = Counter()
    while True:
        game, bot = _new_game(campaign, chance), shardkeep.new_bot(campaign, "smart")
        yield _new_game(campaign, chance)
        until_copy = chance.randrange(stride := STRIDES[campaign])
        while not game.outcome:
            command, until_copy = bot.choose(game), until_copy - 1
            given[command["type"]] += 1
            is_rare = given[command["type"]] < RARE * given.total()
            if until_copy < (0 if is_rare else -stride / 4):
                yield shardkeep.loads(game.dumps())
                if chance.random() < NEW:
                    yield _new_game(campaign, chance)
                until_copy = chance.randrange(stride)
            game.apply(command)


def _new_game(campaign: str, chance: Random) -> Game:
    seed, mode, world = chance.randrange(1000), chance.choice(MODES[campaign]), None
    if campaign == "loop":
        world = chance.choice(list(shardkeep.new_game(campaign, seed).run.content.worlds))
    if campaign == "saga":
        tables = shardkeep.new_game(campaign, seed).run.tables
        hero, rank = chance.choice(list(tables.heroes)), chance.randint(0, len(tables.ranks))
        return shardkeep.new_game(campaign, seed, mode=mode, hero=hero, rank=rank)
    return shardkeep.new_game(campaign, seed, mode=mode, world=world)


def _menu_paths(campaign: str) -> list[tuple[str, ...]]:
    """The clicks that lead from the title screen to each menu, in the language now chosen."""
    return [
        ("options",),
        ("options", "controls"),
        ("journal",),
        ("workshop", tr("World editor")),
        ("workshop", tr("Replays")),
        ("workshop", tr("Mods")),
        (campaign,),
    ]


class MonkeySession:
    """Random play in `SHARDKEEP_HOME`. A seed repeats it, if that starts empty."""

    def __init__(self, driver: Driver, campaign: str, seed: int) -> None:
        self._driver, self._campaign = driver, campaign
        self._chance = random.Random(f"{campaign} {seed}")
        self._gestures = Gestures(driver, self._chance, campaign)
        self._games = games(campaign, self._chance)
        self.sent = 0
        self.visits: Counter[str] = Counter()  # events, by the screen that was on top
        self.checks = 0

    def run(self, events: int) -> None:
        random.seed(self._chance.random())
        with patch.object(random.SystemRandom, "getrandbits", random.getrandbits):
            while self.sent < events:
                self._begin()
                self._play(min(events, self.sent + BURST))
                self._check()

    def _begin(self) -> None:
        driver = self._driver
        driver.ui.settings.full_screen = False
        driver.app.frame(0)
        driver.resize(SMALLEST)
        if self.checks % MENUS_EVERY == MENUS_EVERY - 1:
            for control in self._chance.choice(_menu_paths(self._campaign)):
                driver.click(control)
                driver.wait(0.5, 0.5)
            return
        for save in list_saves()[0][KEPT_SAVES:]:
            abandon(save.path)
        begin_game(driver.ui, next(self._games))
        driver.app.frame(0)

    def _play(self, until: int) -> None:
        driver, chance, last_in_game = self._driver, self._chance, self.sent
        while self.sent < until and self.sent - last_in_game < AWAY:
            is_covered = last_in_game < self.sent and checks.game_screen(driver)
            is_escaping = is_covered and chance.random() < ESCAPE_CHANCE
            events = self._gestures.escape() if is_escaping else self._gestures.next()
            events = events[: until - self.sent]
            self.visits[_name(driver.screen)] += len(events)
            self.sent += len(events)
            self._send(events)
            if chance.random() < IDLING:
                driver.wait(0.1 * chance.randint(1, LONGEST_IDLE), 0.1)
            if _name(driver.screen).startswith(f"{self._campaign}."):
                last_in_game = self.sent

    def _check(self) -> None:
        self._send(self._gestures.let_go())
        if self._chance.random() < 0.5:  # and otherwise home from the very spot
            checks.advance(self._driver, self._chance)
        checks.go_home(self._driver, self._chance)
        self.checks += 1

    def _send(self, events: list[pygame.Event]) -> None:
        """Quitting only clears `is_running`, which nothing here heeds."""
        for event in events:
            pygame.event.post(event)
        self._driver.app.frame(self._chance.choice(FRAMES))
        while self._driver.app._events:  # each click or key waits for a frame of its own
            self._driver.app.frame(self._chance.choice(FRAMES))


def _name(screen: object) -> str:
    """Such as `keeper.PlayScreen`."""
    return f"{type(screen).__module__.split('.')[2]}.{type(screen).__name__}"
