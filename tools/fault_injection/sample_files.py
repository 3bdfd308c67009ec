"""Good files for the fuzzer to corrupt, and a check that a loaded game plays on."""

import json
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import tomlkit

import shardkeep
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.engine.core.game import Game
from shardkeep.storage.profile import PROFILE
from shardkeep.storage.settings import Settings

PACKAGE = Path(shardkeep.__file__).parent
FIXTURES = Path(__file__).parents[2] / "tests" / "fixtures" / "format_1"
STRIDES = {"loop": 9, "realms": 25, "keeper": 3}  # commands between one sample and the next
SAMPLES = 12  # from each game


@cache
def saves(campaign: str) -> list[dict[str, Any]]:
    """Parsed saves from along the way of a new game, and of the fixtures played on."""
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
