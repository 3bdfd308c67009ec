"""Words a refusal, from a campaign's table of sentences."""

from collections.abc import Callable, Mapping
from typing import Any

from shardkeep.engine.core.messages import GAME_OVER, Refusal
from shardkeep.text import Plural, tr, tr_later

Sentences = Mapping[str, str | Plural]  # by a refusal's reason
Namers = Mapping[str, Callable[[Any], str]]  # for each detail that is an id, what gives its name

SHARED: Sentences = {GAME_OVER.reason: tr_later("The game is over.")}


def word_refusal(refusal: Refusal, sentences: Sentences, namers: Namers) -> str:
    details = {
        key: namers[key](value) if key in namers else value
        for key, value in refusal.details.items()
    }
    return tr(sentences.get(refusal.reason) or SHARED[refusal.reason], **details)
