"""Keeper's pages of the Codex."""

import re

import shardkeep
from shardkeep.campaigns.keeper.codex import KeeperCodex
from shardkeep.ui.keeper.screens.codex import KeeperPages


def test_no_page_names_a_class_of_enemy():
    game = shardkeep.new_game("keeper", seed=1)
    source, tables = KeeperPages(game, [], is_played=True), game.run.tables
    names = [spec.name for spec in (*tables.enemies.values(), *tables.shards.values())]
    for subject in KeeperCodex(game).subjects():
        words = repr(source.page(subject))
        for name in names:
            words = words.replace(name, "")
        assert not re.search("basic|special|sprite", words, re.IGNORECASE), words
