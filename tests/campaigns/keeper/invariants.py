"""What is true between any two commands, whatever the mods."""


def assert_invariants(game):
    state, battle = game.state, game.state.battle
    assert min(state.coins, state.tokens) >= 0
    assert 1 <= state.checkpoint <= state.stage <= state.level + 1
    assert len(set(state.shards)) == len(state.shards)
    ways_on = {command["type"] for command in game.legal_commands()}
    if battle is None:
        assert "fight" in ways_on
        return
    assert ways_on == {"defend"} if battle.minigame else {"attack", "flee"} <= ways_on
    assert (battle.actions == 0) == bool(battle.minigame) == bool(battle.queue)
    assert 0 < battle.health <= battle.max_health
    ids = [enemy.id for enemy in battle.enemies]
    assert 1 <= len(set(ids)) == len(ids) <= 9
    mentioned = {*battle.queue, battle.last_target, *(enemy.dies_with for enemy in battle.enemies)}
    assert mentioned <= {*ids, None}
    assert all(0 < enemy.health <= enemy.max_health for enemy in battle.enemies)
    assert all(0 <= enemy.dodge <= 60 for enemy in battle.enemies)
