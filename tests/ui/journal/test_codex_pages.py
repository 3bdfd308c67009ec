"""What the Codex's pages say."""

import pytest

import shardkeep
from shardkeep.campaigns import CAMPAIGNS, find_campaign
from shardkeep.campaigns.realms.rules import spawning
from shardkeep.campaigns.realms.text.names import stage_title
from shardkeep.ui.art.sprites import FOLDER
from shardkeep.ui.journal.codex.pages import page_source
from tests.campaigns.keeper import arena as keeper
from tests.campaigns.loop import arena as loop
from tests.campaigns.realms import arena as realms
from tests.campaigns.staging import mods

WHOLE_TABLES = {
    "saga": ("relics", "cards", "recipes", "creatures", "weapons", "shards", "wares"),
    "loop": ("enemies", "items", "buildings", "worlds"),
    "realms": ("weapons", "armour", "potions", "elites", "hubs", "maps"),
    "keeper": ("enemies", "items", "shards", "locations"),
}


def subjects_of(source):
    return [subject for subjects in source.sections.values() for subject in subjects]


def page_of(game, kind, met=()):
    source = page_source(game.setup.campaign, met, game)
    return source.page(next(it for it in subjects_of(source) if it.kind == kind))


def modded(campaign, *tunings):
    return find_campaign(campaign).start(0, None, None, mods(*tunings))


def stat_rows(page):
    return {stat_row.label: stat_row.value for stat_row in page.stat_rows}


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_every_entry_of_content_has_a_page_whose_drawings_exist(campaign):
    source = page_source(campaign, ())
    run, subjects = source.game.run, subjects_of(source)
    tables = run.content if campaign == "loop" else run.tables
    for table in WHOLE_TABLES[campaign]:
        order = sorted if campaign == "saga" else list  # Saga's go by family and by rank
        paged = [it.kind for it in subjects if it.table == table]
        assert order(paged) == order(getattr(tables, table))
    before = source.game.digest()
    for subject in subjects:
        page, drawing = source.page(subject), source.drawing(subject)
        assert page.title
        assert page.lines, subject
        assert len({len(row) for row in page.table}) <= 1
        for name in filter(
            None, [drawing.sprite, drawing.badge, *(it.icon for it in page.stat_rows)]
        ):
            assert (FOLDER / f"{name}.svg").is_file(), subject
    assert source.game.digest() == before


def test_every_mob_of_realms_has_a_page_in_some_region():
    source = page_source("realms", ())
    paged = {it.kind.partition(".")[2] for it in subjects_of(source) if it.table == "mobs"}
    assert paged == set(source.game.run.tables.mobs)


@pytest.mark.parametrize(
    ("campaign", "tuning", "kind", "shown"),
    [
        ("saga", "creatures.slug.health = 77", "slug", "value='77'"),
        ("saga", "weapons.sword.power = 77", "sword", "77%"),
        ("loop", "enemies.slug.health = 77", "slug", "value='77'"),
        ("loop", "items.shield.block_chance = 77", "shield", "Blocks 77%"),
        ("loop", "buildings.tower.shoots.damage = 77", "tower", "77 damage"),
        ("loop", "rules.soldier.health = 77", "soldier", "value='77'"),
        ("realms", "mobs.small1_a.armour = 77", "dungeon.small1_a", "77%"),
        ("realms", "weapons.MW02.damage = 77", "MW02", "77 damage"),
        ("realms", "elites.swift.health_mult = 77", "swift", "×77"),
        ("realms", "stages.forest_1_hard.level_req = 13", "forest_1", "['Hard', '13'"),
        ("keeper", "enemies.goblin.health = 77", "goblin", "value='77'"),
        ("keeper", "items.whetstone.attack = 77", "whetstone", "+77"),
        ("keeper", "shards.hell_shard.attack = 77", "hell_shard", "+77"),
        ("keeper", "locations.lava_zone.does.erupts.every = 77", "lava_zone", "77 turns"),
    ],
)
def test_numbers_follow_a_mod(campaign, tuning, kind, shown):
    assert shown not in repr(page_of(modded(campaign), kind))
    assert shown in repr(page_of(modded(campaign, tuning), kind))


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_mods_own_creature_has_a_page_with_its_drawing(campaign):
    game = shardkeep.new_game(campaign, mods=[FOLDER.with_name("modding") / "menagerie"])
    source = page_source(campaign, (), game)
    added = set(subjects_of(source)) - set(subjects_of(page_source(campaign, ())))
    assert added
    for subject in added:
        assert source.drawing(subject).sprite in game.setup.mods[0].sprites
        assert source.drawing(subject).sprite in source.page(subject).title.lower()


def test_loops_numbers_are_those_of_the_world_being_played():
    game = loop.Arena(rules={"village_heal": 40, "bonus_xp": {"zombie": 20}}).game
    assert "You regain 40 health as you pass." in page_of(game, "village").lines
    assert stat_rows(page_of(game, "zombie"))["XP"] == "25"


def test_the_bullets_of_a_creature_of_loop_do_not_repeat_its_figures():
    game = modded("loop")
    assert page_of(game, "slug").lines == ["30% chance that one comes onto the road, every 2 s."]
    assert page_of(game, "vampire").lines == [
        "20% chance of a critical: 20.",
        "Support radius 5: it joins battles from that far.",
        "The Vampire Castle breeds it.",
        "It keeps away from every Campfire.",
    ]


def test_a_creatures_damage_has_a_bullet_when_the_figure_does_not_tell_it_all():
    game = loop.Arena(rules={"min_damage": 8}).game
    assert "Damage 10 every 2 rounds." in page_of(game, "zombie").lines
    assert "Damage 5 (8 to you) every round." in page_of(game, "slug").lines


def test_loops_numbers_do_not_depend_on_what_the_hero_wears():
    armed, bare = (loop.Arena(wearing=worn).game for worn in (("helmet", "shield", "bow"), ()))
    for kind in ("vampire", "sword", "shield"):
        assert page_of(armed, kind) == page_of(bare, kind)


@pytest.mark.parametrize("stage", ["dungeon_1_normal", "dungeon_1_hard"])
def test_a_mob_of_realms_has_the_health_and_deals_the_damage_in_its_row(stage):
    scene = realms.Arena(stage=stage, pinned=False).at_level(25)
    scene.strip()
    health = scene.meet("big1_a", awake=True).health
    taken = scene.until("damaged", target=0).taken[0]
    rows = {row[0]: row[1:3] for row in page_of(scene.game, "dungeon.big1_a").table}
    assert rows[stage_title(scene.run.content, stage)] == [f"{health}", f"{taken}"]


def test_a_boss_of_realms_has_a_row_for_each_difficulty():
    scene, healths = realms.Campaign(pinned=False), []
    for difficulty in scene.run.tables.difficulties:
        scene.jump_into(f"forest_3_{difficulty}")
        healths.append(f"{spawning.spawn(scene.run, 'boss_b', (0, 0), 0).health:,}")
    assert [row[1] for row in page_of(scene.game, "forest.boss_b").table[1:]] == healths


def test_an_enemy_of_keeper_has_a_row_for_the_stage_being_played():
    scene = keeper.Arena(stage=17)
    (ogre,) = scene.meet("ogre")
    row = ("17", f"{ogre.health}", f"{ogre.damage}", f"{ogre.coins}")
    assert row in page_of(scene.game, "ogre").table


def test_no_stage_changes_the_keepers_numbers():
    scene = keeper.Arena(stage=60)
    page = page_of(scene.game, "keeper_unbound")
    assert stat_rows(page)["HP"] == f"{scene.run.tables.enemies['keeper_unbound'].health:,}"
    assert not page.table


def test_a_masked_enemy_keeps_its_mask():
    page = page_of(modded("keeper"), "bug")
    assert {stat_rows(page)["HP"], stat_rows(page)["Damage"]} == {"???"}
    assert {row[1:3] for row in page.table[1:]} == {("???", "???")}


def test_a_secret_is_told_only_once_it_has_been_witnessed():
    game = modded("keeper")
    assert "alone" not in repr(page_of(game, "helper_sprite"))
    assert "alone" in repr(page_of(game, "helper_sprite", {"keeper.secrets.helper_sprite"}))
