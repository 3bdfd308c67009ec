"""Good files for the fuzzer to corrupt, and a check that a loaded game plays on."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import tomlkit

import shardkeep
from shardkeep.campaigns import SAGA
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.recorder import Recorder
from shardkeep.storage.profile import PROFILE, FinishedRun
from shardkeep.storage.settings import Settings

PACKAGE = Path(shardkeep.__file__).parent
MANIFEST = """format = 1
name = "Swift Slugs"
description = "They have been training."
author = ["Snail Club"]
version = "1.2"
needs = ["menagerie >= 0"]
"""
FIXTURES = Path(__file__).parents[2] / "tests" / "fixtures" / "format_1"
STRIDES = {"loop": 9, "realms": 25, "keeper": 3}  # commands between one sample and the next
SAMPLES = 12  # from each game
SAGA_STEPS = (0, 3, 7, 40, 90, 400, 900)  # into each phase
RECORDED_STEPS = 1500


@cache
def saves(campaign: str) -> list[dict[str, Any]]:
    """Parsed saves from along the way of a new game, and of the fixtures played on."""
    if campaign == SAGA:
        return _saga_saves()
    files = sorted(FIXTURES.glob(f"{campaign}_*.json"))
    games = [shardkeep.new_game(campaign, 1), *(shardkeep.loads(f.read_bytes()) for f in files)]
    found = []
    for game in games:
        bot = shardkeep.new_bot(campaign, "smart")
        for step in range(SAMPLES * STRIDES[campaign]):
            if game.is_over:
                break
            if step % STRIDES[campaign] == 0:
                found.append(json.loads(game.dumps()))
            game.apply(bot.choose(game))
    return found


def _saga_saves() -> list[dict[str, Any]]:
    """A few from each offer and phase of each act, and from the ends of a long run and a short."""
    found, seen = [], Counter()
    for name in ("smart", "random"):
        game, bot = shardkeep.new_game(SAGA, 1), shardkeep.new_bot(SAGA, name)
        while not game.is_over:
            state = game.state
            moment = (state.act, state.phase, *(offer.occasion for offer in state.offers))
            if seen[moment] in SAGA_STEPS:
                found.append(json.loads(game.dumps()))
            seen[moment] += 1
            game.apply(bot.choose(game))
        found.append(json.loads(game.dumps()))
    return found


@cache
def replay(campaign: str) -> bytes:
    """The released fixture, or else a recording of a new game."""
    if (file := FIXTURES / f"{campaign}.replay").exists():
        return file.read_bytes()
    game, bot = shardkeep.new_game(campaign, 1), shardkeep.new_bot(campaign, "smart")
    recorder = Recorder(game)
    for _ in range(RECORDED_STEPS):
        if not game.is_over:
            recorder.note(command := game.parse(bot.choose(game)), game.step(command))
    return recorder.finish()


@cache
def worlds() -> list[dict[str, Any]]:
    return [shardkeep.new_game("loop", 0, world=name).setup.world for name in loop_content().worlds]


@cache
def profiles() -> list[dict[str, Any]]:
    """The fixture, and the same with the fields that have been added since."""
    data = (FIXTURES / "profile.json").read_bytes()
    profile = PROFILE.unseal(data, "profile.json")
    profile.meet(["loop.creature.slug"])
    profile.earn({"first_steps": "2030-01-01T00:00:00+00:00"})
    saga = shardkeep.loads(json.dumps(saves(SAGA)[-1]).encode())
    profile.record(FinishedRun.of(saga.setup, saga.summary()))
    return [json.loads(data), json.loads(PROFILE.seal(profile))]


@cache
def settings() -> str:
    """Every option, and one binding of each campaign."""
    from shardkeep.ui.input.verbs import verbs

    bindings = {owner: {name: ["J"]} for owner, name in (verb.split(".") for verb in verbs())}
    return tomlkit.dumps(msgspec.to_builtins(Settings(mods=["wolves"], bindings=bindings)))


def play_on(game: Game, dice: Random, steps: int) -> Game:
    """Look at a game, play it and save it, as a front end would. Returns what the save loads as."""
    bot = shardkeep.new_bot(game.setup.campaign, dice.choice(("smart", "random")), 0)
    for step in range(steps):
        if step % 10 == 0:
            json.dumps([game.view(), game.summary().figures, game.milestones()], allow_nan=False)
        if game.is_over:
            break
        if dice.random() < 0.15:
            legal = game.legal_commands()
            assert legal, "there is no way on"
            kind = dice.choice(sorted({command["type"] for command in legal}))
            game.apply(dice.choice([command for command in legal if command["type"] == kind]))
        else:
            game.apply(bot.choose(game))
    game.view()
    return shardkeep.loads(game.dumps())
