"""The line that explains a defeat."""

import shardkeep
from shardkeep.campaigns.keeper.text.narration import damage_summary
from tests.campaigns.keeper.arena import Arena


def test_it_adds_up_the_whole_battle_across_a_save_and_stops_at_the_last_hp():
    arena = Arena()
    arena.meet("giant")
    arena.wait()
    arena.win()
    assert damage_summary(arena.run) is None
    arena.state.stage, arena.state.level = 1, 0
    arena.meet("warrior", "goblin", "goblin")
    arena.wait(2)
    game = shardkeep.loads(arena.game.dumps())
    arena.game, arena.run, arena.state = game, game.run, game.state
    assert arena.battle_view["incoming"]["total"] == 19  # a forecast wounds nobody
    arena.wait(2)
    assert damage_summary(arena.run) == "HP lost: 42 to Goblin, 18 to Warrior."


def test_it_masks_the_damage_of_a_masked_enemy():
    arena = Arena(place="gates_to_hell")
    arena.attack(*arena.meet("bug", health=2))
    arena.wait()
    assert damage_summary(arena.run) == "HP lost: 1 to Gates to Hell, ??? to <bug?>."


def test_it_gives_no_partial_total_for_a_battle_whose_start_was_not_recorded():
    arena = Arena()
    arena.meet("goblin", health=1)
    arena.state.wounds = None
    assert arena.wait().of("battle_ended", end="defeat")
    assert damage_summary(arena.run) is None
