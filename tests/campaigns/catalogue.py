"""Seeded bot runs whose digests are pinned in catalogue.json.

After a deliberate change to rules, content or a bot: `python -m tests.campaigns.catalogue`.
"""

import json
from pathlib import Path

import shardkeep

FILE = Path(__file__).with_suffix(".json")
RUNS = {  # by campaign, bot, seed and mode, with the most steps and the world
    ("saga", "smart", 0, "standard"): (9000, None),
    ("saga", "random", 2**70, "twisted"): (3000, None),
    ("loop", "smart", 0, "standard"): (1500, None),
    ("loop", "smart", 1, "confusing"): (1500, "bloodfen"),
    ("loop", "random", 2**70, "survival"): (1500, "endless"),
    ("realms", "smart", 0, "standard"): (6000, None),
    ("realms", "random", 2**70, "standard"): (2000, None),
    ("keeper", "smart", 0, "standard"): (1500, None),
    ("keeper", "smart", 1, "wild"): (500, None),
    ("keeper", "random", 2**70, "wild"): (1000, None),
}


def title(run):
    return " ".join(map(str, run))


def played(run):
    (campaign, name, seed, mode), (most, world) = run, RUNS[run]
    game = shardkeep.new_game(campaign, seed, mode=mode, world=world)
    bot, steps = shardkeep.new_bot(campaign, name, seed), 0
    while game.outcome is None and steps < most:
        game.apply(bot.choose(game))
        steps += 1
    return {"steps": steps, "reached": game.caption(), "digest": game.digest()}


if __name__ == "__main__":
    entries = {title(run): played(run) for run in RUNS}
    FILE.write_text(json.dumps(entries, indent=2, ensure_ascii=False) + "\n", "utf-8")
