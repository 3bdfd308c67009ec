"""What the tithe says that the Keeper will do with a relic, and what he then does."""

import pytest

from shardkeep.saga.combat import effects, stats
from shardkeep.saga.events import Fired
from shardkeep.saga.rules import night, tithed
from shardkeep.saga.state import HERO, Held
from shardkeep.saga.text.captions import tithe_note
from shardkeep.saga.text.tithe import deed
from tests.saga.staging import first_day, relic

BLEEDS = {"on": "hit", "do": "bleed", "amount": 3}
TIMES = {"rules": {"finale": {"relic_rest": 10}, "raid": {"beat_s": 2.0}}}


def holding(*rules, **stats):
    return first_day(relic(*rules, **stats) | TIMES).run


@pytest.mark.parametrize(
    ("rule", "stats", "text"),
    [
        (BLEEDS, {}, "When he hits you, he gives you 3 Bleed."),
        (BLEEDS | {"when": ["untouched"]}, {}, "On his first hit, he gives you 3 Bleed."),
        (BLEEDS | {"every": 3}, {}, "Once in every 3 of his hits, he gives you 3 Bleed."),
        (BLEEDS | {"chance": 50}, {"luck": 1}, "On 75% of his hits, he gives you 3 Bleed."),
        (
            BLEEDS | {"when": ["low"]},
            {},
            "When he hits you, he gives you 3 Bleed if he is below half health.",
        ),
        (
            BLEEDS | {"on": "hurt"},
            {},
            "When you hit him, he gives you 3 Bleed. It then rests for 20 seconds.",
        ),
        (
            BLEEDS,
            {"health": -50, "flask_heal": -30},
            "When he hits you, he gives you 3 Bleed. But he has 50% less health.",
        ),
        (BLEEDS | {"when": ["staggered"]}, {}, "He cannot use it, and gains 200 health."),
        (BLEEDS | {"do": "hurt", "to": "self"}, {}, "He will wield it, and gain nothing."),
    ],
)
def test_it_says_when_he_gains_and_what(rule, stats, text):
    assert tithe_note(holding(rule, **stats), Held("charm")).text == text


def test_a_relic_on_the_beat_acts_as_often_as_it_says_in_the_yard_and_at_the_door():
    run, held = holding({"on": "beat", "every": 3, "do": "aegis"}), Held("charm")
    keeper, fired_at = stats.new_fighter(run, "dummy"), []
    tithed.arm(run, keeper, [held])
    run.hero.relics = []
    night.begin(run, [keeper])
    run.begin_command()
    for beat in range(20):
        run.events.clear()
        effects.pass_beat(run)
        fired_at += [beat for it in run.events if isinstance(it, Fired) and it.source == "charm"]
    assert fired_at[1] - fired_at[0] == 12
    assert tithe_note(run, held).text.startswith("Every 24 seconds, ")
    run.state.escaped.append(held)
    assert tithe_note(run, held).text.startswith("Every 12 turns, ")


@pytest.mark.parametrize(
    ("targets", "words"),
    [([HERO], "he gives you 3 Bleed"), ([7], "he heals by 180"), ([], "he deals 40% more damage")],
)
def test_a_deed_is_that_of_the_rule_that_fired(targets, words):
    heals = {"on": "beat", "do": "heal", "amount": 9}
    run = holding(BLEEDS, heals, {"on": "dealing", "do": "scale", "amount": 40})
    assert deed(run, Held("charm"), Fired("charm", 7, targets)) == words
