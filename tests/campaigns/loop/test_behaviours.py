"""Every optional field of a mod is a behaviour, and saves from 0.3.0 that use them play on."""

from pathlib import Path

import msgspec
import pytest

import shardkeep
from shardkeep.campaigns.loop.behaviours import buildings, enemies, items
from shardkeep.campaigns.loop.behaviours.hooks import Behaviour
from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.encounter import BuildingSetup, EnemySetup, HeroSetup, LoopEncounter
from shardkeep.engine.content.mods import read_mod
from tests.campaigns.loop.maps import ring
from tests.campaigns.staging import Log, mods

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format_1"
MOD = read_mod(FORMAT_1 / "every_behaviour", "loop")
NEWER_FIELDS = """
enemies.hydra = { drops = [{ chance = 5, one_of = ["keep"] }], usual_drops = false }
buildings.keep.rarity = "rare"
"""  # than that mod
CALM = """
enemies.slug = { step_chance = 0, roams = { chance = 0 } }
enemies.hydra = { step_chance = 0, roams = { chance = 0 }, critical = { chance = 0 } }
enemies.hydra_queen.step_chance = 0
items.glaive = { block_chance = 0, entrances = { chance = 0 } }
"""


def play(steps, **scene):
    encounter = LoopEncounter(world=ring(20, 10), mods=[MOD, *mods(CALM)], cycles=1, **scene)
    game = CAMPAIGN.start_encounter(encounter)
    return Log(event for _ in range(steps) for event in game.apply({"type": "advance"}))


def loaded(name):
    return shardkeep.loads((FORMAT_1 / f"{name}.json").read_bytes())


def test_the_mod_sets_every_optional_field_and_so_has_every_behaviour():
    layers = [MOD, *mods(NEWER_FIELDS)]
    content, found = CAMPAIGN.load(layers), set()
    for table in ("enemies", "buildings", "items"):
        entries = [getattr(content, table)[kind] for kind in MOD.tables[table]]
        fields = {field.name for field in msgspec.structs.fields(entries[0])} - {
            "aliases",
            "behaviours",
        }
        written = [entry for mod in layers for entry in mod.tables.get(table, {}).values()]
        assert fields <= {field for entry in written for field in entry}
        found |= {type(behaviour) for entry in entries for behaviour in entry.behaviours}
    assert found == {
        kind
        for module in (enemies, buildings, items)
        for kind in vars(module).values()
        if isinstance(kind, type)
        and issubclass(kind, Behaviour)
        and kind.__module__ == module.__name__
    }


@pytest.mark.parametrize(
    ("enemy", "dealt", "taken"),
    [
        ("hydra", 7.63, 2.55),  # (4.5 + 2.25) × 1.33 × 0.85, and (4 − 1) × 0.85
        ("hydra_queen", 8.64, 4.16),  # 4.5 × 1.33 × 1.7 × 0.85, and (8 − 1) × 0.85 × 0.7
    ],
)
def test_l15_l16_all_of_an_items_behaviours_apply_together(enemy, dealt, taken):
    log = play(3, enemies=[EnemySetup(enemy, 2)])
    assert (log.dealt[0], log.taken[0]) == (dealt, taken)


def test_l23_all_of_a_buildings_behaviours_apply_together():
    keep, slug = BuildingSetup("keep", 1, 0), EnemySetup("slug", 2, health=10)
    log = play(2, hero=HeroSetup(health=900, worn=[]), buildings=[keep], enemies=[slug])
    assert (log.of("healed").each("health"), len(log.of("recruited"))) == ([905], 1)
    assert log.of("damaged").each("amount")[:3] == [1.5, 2, 1]  # the fist, the soldier and the keep


def test_a_behaviour_describes_itself_with_the_mods_numbers():
    run = CAMPAIGN.start(0, mods=[MOD]).run
    hydra = run.content.enemies["hydra"]
    assert [line for each in hydra.behaviours for line in each.describe(run, "hydra")] == [
        "30% chance to turn an ally into a Hydra.",
        "25% chance to make you miss a round.",
        "Heals the other enemies by 1 before each attack.",
    ]


def test_l27_a_full_bag_saved_by_0_3_0_gives_up_its_oldest_gear_for_a_purchase():
    game = loaded("loop_full_bag")
    hero = game.view()["hero"]
    assert (len(hero["bag"]), hero["gold"], hero["experience"]) == (16, 210, 520)
    log = Log(game.apply({"type": "buy", "kind": "sword"}))
    assert log.of("overflowed").each("kind") == ["stake"]
    game.apply({"type": "undo_trade"})
    assert game.view()["hero"] == hero


def test_a_save_by_0_3_0_with_every_behaviour_plays_on():
    game, bot = loaded("loop_every_behaviour"), shardkeep.new_bot("loop", "smart")
    view = game.view()
    assert [(foe["kind"], foe["health"]) for foe in view["battle"]["enemies"]] == [
        ("hydra_queen", 90)
    ]
    log = Log()
    while game.view()["battle"]:
        log += game.apply(bot.choose(game))
    assert log.of("gained", what="experience", amount=75)
    assert log.of("gained", kind="charm")
    for _ in range(300):
        game.apply(bot.choose(game))
    assert shardkeep.loads(game.dumps()).digest() == game.digest()
