import shardkeep
from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.commands import Fight
from shardkeep.campaigns.keeper.narration import MASK
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.toll import Toll


def test_a_defeat_lists_that_battles_wounds_by_source_and_keeps_masks():
    opening = shardkeep.new_game("keeper", seed=1).step(Fight())
    toll, wounds = Toll(), [("Goblin", 4), ("Dread", 9), ("Goblin", 7), ("Wisp", 2), ("Wisp", None)]
    for event in (
        events.Damaged(HERO, "You", "Earlier", 50, 1),
        *opening,
        events.Damaged(HERO + 1, "Goblin", "You", 30, 1),
        *(events.Damaged(HERO, "You", cause, amount, 1) for cause, amount in wounds),
        events.BattleEnded("victory", None),
    ):
        assert toll.note(event) == []
    summary = f"HP lost: 11 to Goblin, 9 to Dread, {MASK} to Wisp."
    assert toll.note(events.BattleEnded("defeat", "Dread")) == [summary]
