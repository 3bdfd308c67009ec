"""A single battle as a game of its own. A new hero has 60 HP and 10 Attack (K2)."""

import msgspec
import pytest
from msgspec.structs import replace

import shardkeep
from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.encounter import Hero, KeeperEncounter, Opponent
from shardkeep.campaigns.keeper.state import Item, Source
from shardkeep.engine.core.encounter import Encounter
from shardkeep.engine.core.recorder import Recorder
from shardkeep.engine.errors import BadSetup
from tests.campaigns.keeper.arena import ALL_SHARDS, PINNED
from tests.campaigns.staging import Stage, mods
from tests.playthrough.recorded import watch

CONTENT = PINNED + mods("""
rules.party.most_dodge = 0
rules.drops.item_chance = 0
enemies.thug = { name = "Thug", health = 30, damage = 7, coins = 9 }
""")
THUG = Opponent("thug")
CHAMPION = Hero(level=2000, items=[Item("whetstone")] * 4, shards=list(ALL_SHARDS))


class Fight(Stage):
    def __init__(self, **description):
        self.game = CAMPAIGN.start_encounter(KeeperEncounter(mods=CONTENT, **description))

    @property
    def foes(self):
        return self.view["battle"]["foes"]

    def attack_until_over(self):
        while not self.game.is_over:
            self.game.apply(self.game.legal_commands()[0])
        return self.game.result()


def test_wounds_are_carried_in_and_out_with_coins_and_items():
    hero = Hero(health=40, coins=5, items=[Item("hawk_lens")])
    fight = Fight(hero=hero, party=[THUG])
    assert (fight.view["battle"]["health"], fight.game.result()) == (40, None)
    result = fight.attack_until_over()
    assert (result.ending, result.health, result.gold) == ("victory", 40 - 7, 5 + 9)
    assert (result.kills, result.items, result.turns) == ({"thug": 1}, hero.items, 2)
    assert (fight.game.outcome, fight.game.legal_commands()) == ("won", [])
    assert fight.refuses("fight") == "The game is over."
    assert (fight.view["stage"], fight.view["level"]) == (1, 0)


def test_a_defeat_names_the_killer():
    fight = Fight(hero=Hero(health=7), party=[THUG])
    result = fight.attack_until_over()
    assert (result.ending, result.health, result.killer) == ("defeat", 0, Source("enemy", "thug"))
    assert fight.game.outcome == "lost"


def test_flight_ends_it_unless_it_is_forbidden():
    fight = Fight(party=[THUG])
    fight.do("flee")
    assert (fight.game.result().ending, fight.game.outcome) == ("withdrawal", None)
    cornered = Fight(party=[THUG], can_flee=False)
    assert cornered.refuses("flee") == "You cannot flee from this battle."


def test_the_turn_limit_ends_it_once_the_enemies_have_acted():
    fight = Fight(party=[THUG, THUG], turn_limit=2)
    assert "2 turns left" in fight.view["battle"]["countdowns"]
    result = fight.attack_until_over()
    assert (result.ending, result.turns, result.health) == ("time", 2, 60 - 14 - 7)


def test_k7_the_party_is_as_described_and_scaled_to_the_stage():
    party = [Opponent("thug", "thorny"), Opponent("thug", health=3)]
    fight = Fight(party=party, stage=6, location="graveyard")
    assert [(foe["name"], foe["health"]) for foe in fight.foes] == [
        ("Thorny Thug", 60),
        ("Thug", 3),
    ]
    assert fight.view["battle"]["place"]["kind"] == "graveyard"


def test_k6_with_no_party_the_rules_draw_one():
    assert len([foe for foe in Fight(location="graveyard").foes if not foe["is_summoned"]]) == 3


def test_k22_a_boss_with_an_escort_pays_tokens_and_lights_no_milestone():
    fight = Fight(hero=CHAMPION, boss="angel", party=[THUG], stage=10)
    assert [foe["kind"] for foe in fight.foes][:2] == ["angel", "thug"]
    assert (fight.attack_until_over().tokens, fight.game.milestones()) == (3, [])


@pytest.mark.parametrize(
    ("act", "form"), [(1, "keeper"), (2, "keeper_hoarder"), (3, "keeper_unbound")]
)
def test_k26_the_keeper_is_fought_from_any_act_to_his_death(act, form):
    fight = Fight(hero=CHAMPION, act=act)
    assert (fight.view["battle"]["act"], fight.foes[0]["kind"]) == (act, form)
    assert sum(len(foe["holds"]) for foe in fight.foes) == (2 if act == 2 else 0)
    result = fight.attack_until_over()
    assert (result.ending, result.kills["keeper_unbound"]) == ("victory", 1)
    assert result.items[:4] == CHAMPION.items
    assert (fight.game.milestones(), fight.game.progress().step) == ([], 1)


def test_it_saves_clones_and_replays():
    described = KeeperEncounter(seed=4, hero=Hero(level=40, health=150), boss="death", stage=10)
    plain = msgspec.json.encode(described)
    game = CAMPAIGN.start_encounter(msgspec.json.decode(plain, type=KeeperEncounter))
    bot, recorder, twins = shardkeep.new_bot("keeper", "smart"), Recorder(game), []
    while not game.is_over:
        command = game.parse(bot.choose(game))
        recorder.note(command, game.step(command))
        for twin in twins:
            twin.step(command)
        twins = twins or [game.clone(), shardkeep.loads(game.dumps())]
    twins += [shardkeep.loads(game.dumps()), watch(recorder.finish())[0].game]
    assert [(it.digest(), it.result()) for it in twins] == [(game.digest(), game.result())] * 4


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seed": -1}, "a seed is a whole number"),
        ({"mode": "tame"}, "unknown mode"),
        ({"location": "moon"}, "unknown location"),
        ({"stage": 0}, "stage"),
        ({"turn_limit": 0}, "turn_limit"),
        ({"boss": "nobody"}, "unknown boss"),
        ({"boss": "angel", "act": 1}, "not both"),
        ({"act": 4}, "3 acts"),
        ({"party": [Opponent("goblin")] * 10}, "at most 9 enemies"),
        ({"party": [Opponent("goblin", "shy")]}, "unknown quirk"),
        ({"party": [Opponent("goblin", health=9999)]}, "goblin has at most"),
        ({"hero": Hero(health=61)}, "at most 60 health"),
        ({"hero": Hero(health=0)}, "hero.health"),
        ({"hero": Hero(items=[Item("whetstone", "X")])}, "unknown tier"),
        ({"hero": Hero(shards=["hell_shard"] * 2)}, "one of each shard"),
    ],
)
def test_a_bad_description_is_refused(changes, message):
    with pytest.raises(BadSetup, match=message):
        CAMPAIGN.start_encounter(replace(KeeperEncounter(), **changes))


def test_so_is_one_that_is_not_keepers():
    with pytest.raises(BadSetup, match="KeeperEncounter"):
        CAMPAIGN.start_encounter(Encounter())
