"""A sentence for each reason that the rules give for refusing a command."""

from functools import partial

from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.text.names import name_of
from shardkeep.engine.core.messages import Refusal
from shardkeep.text import Plural, tr_later
from shardkeep.text.refusals import Sentences, word_refusal

SENTENCES: Sentences = {
    "at_home": tr_later("You are not in a battle."),
    "must_defend": tr_later("An attack is coming: defend yourself first."),
    "no_such_enemy": tr_later("There is no such enemy."),
    "shielded": tr_later("{enemy} cannot be touched while an ally lives."),
    "full_health": tr_later("You are at full health."),
    "cannot_flee": tr_later("You cannot flee from this battle."),
    "nothing_to_defend": tr_later("Nothing needs defending against."),
    "timing_fixed": tr_later("A mini-game that has begun stays timed or untimed."),
    "clock_turned_back": tr_later("A mini-game's clock cannot be turned back."),
    "in_battle": tr_later("Finish this battle first."),
    "not_in_stock": tr_later("The shop has none of those. It restocks at each new location."),
    "adds_nothing": tr_later("It would add nothing to what you have, so it is not for sale."),
    "too_few_coins": Plural("You need {count} more coin.", "You need {count} more coins."),
    "token_shop_locked": tr_later(
        "The Token Shop opens when you find your first shard. A boss may drop one."
    ),
    "shard_not_missing": tr_later("The Token Shop sells only the shards that you lack."),
    "too_few_tokens": Plural(
        "You need {count} more token. Bosses pay them.",
        "You need {count} more tokens. Bosses pay them.",
    ),
    "nothing_to_undo": tr_later("You have bought nothing since the last battle."),
    "keeper_beaten": tr_later("The Keeper is beaten, and his door stands open on an empty room."),
    "too_few_shards": tr_later("The Keeper's door opens with all {need} shards. You have {have}."),
}


def explain(tables: Tables, refusal: Refusal) -> str:
    return word_refusal(refusal, SENTENCES, {"enemy": partial(name_of, tables)})
