"""Why a command was refused, as a sentence."""

from shardkeep.engine.core.messages import Refusal
from shardkeep.saga.content.derived import Content
from shardkeep.text import Plural, tr_later
from shardkeep.text.refusals import Sentences, word_refusal

SENTENCES: Sentences = {
    "must_pick": tr_later("Choose from the offer first."),
    "nothing_offered": tr_later("Nothing is on offer."),
    "no_such_option": Plural("There is {count} option.", "There are {count} options."),
    "too_dear": tr_later("That costs {price} gold, and you have {gold}."),
    "hand_full": tr_later("Your hand is full. Place a card first."),
    "full_health": tr_later("You are at full health."),
    "no_flasks": tr_later("Your flasks are empty. They refill at dawn."),
    "no_such_shard": tr_later("You do not hold that shard."),
    "not_ready": Plural("Ready in {count} beat.", "Ready in {count} beats."),
    "no_enemy": tr_later("There is nobody to fight."),
    "horn_in_a_raid": tr_later("In a raid, run up to a building to rouse it."),
    "horn_sounded": tr_later("The horn sounds once a lap, and once at the Gate."),
    "nothing_to_rouse": tr_later("No building or creature is near enough to answer it."),
    "nothing_to_raise": tr_later("No relic of yours can be raised."),
    "not_by_day": tr_later("The hero walks only by day."),
    "not_on_the_map": tr_later("Cards are placed by day or at dusk."),
    "no_such_card": tr_later("That card is not in your hand."),
    "lair_needs_day": tr_later("{card} can be placed only by day, before the Keeper comes."),
    "cell_taken": tr_later("Something else stands there."),
    "top_tier": tr_later("That {card} is at its highest tier."),
    "needs_plot": tr_later("{card} needs a plot beside the road."),
    "needs_road": tr_later("{card} needs a cell of the road."),
    "not_at_dusk": tr_later("That must wait for dusk."),
    "no_such_lair": tr_later("There is no such lair."),
    "no_raids_left": tr_later("There is no light left for another raid."),
    "not_in_a_raid": tr_later("You are not in a raid."),
    "wave_under_way": tr_later("You can withdraw only between waves."),
    "no_way_out": tr_later("The Keeper has locked the yard."),
    "not_at_the_gate": tr_later("You are not at the Gate."),
    "must_defend": tr_later("Defend yourself first."),
    "nothing_to_defend": tr_later("There is no blow to defend against."),
    "no_such_enemy": tr_later("There is no such enemy."),
}


def explain(refusal: Refusal, content: Content) -> str:
    return word_refusal(refusal, SENTENCES, {"card": lambda kind: content.buildings[kind].name})
