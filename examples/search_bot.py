"""Plays Keeper as `smart` does, but finds out by search when the Keeper can be beaten.

shardkeep sim keeper --bot examples/search_bot.py:SearchBot
"""

from random import Random

import shardkeep

FIGHT, CHALLENGE = {"type": "fight"}, {"type": "challenge"}
LEAD = 2  # trials go on until wins or losses lead by this many


class SearchBot:
    def __init__(self, seed: int) -> None:
        self.smart = shardkeep.new_bot("keeper", "smart", seed)
        self.random = Random(f"search {seed}")  # Random(seed) would roll what the game rolls

    def choose(self, game: shardkeep.Game) -> dict:
        command = self.smart.choose(game)
        if command in (FIGHT, CHALLENGE) and game.why_not(CHALLENGE) is None:
            return CHALLENGE if self.is_likely_to_win(game) else FIGHT
        return command

    def is_likely_to_win(self, game: shardkeep.Game) -> bool:
        lead = 0
        while abs(lead) < LEAD:
            lead += 1 if self.wins_a_trial(game) else -1
        return lead > 0

    def wins_a_trial(self, game: shardkeep.Game) -> bool:
        """Fights the Keeper on a copy that has new dice."""
        trial = game.clone(seed=self.random.getrandbits(64))
        player = shardkeep.new_bot("keeper", "smart", self.random.getrandbits(64))
        events = trial.apply(CHALLENGE)
        while not any(event["type"] == "battle_ended" for event in events):
            events = trial.apply(player.choose(trial))
        return trial.outcome == "won"
