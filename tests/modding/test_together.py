"""Several mods at once: their needs, their order, their conflicts, and what they remove."""

import itertools
import tomllib

import pytest

import shardkeep
from shardkeep.campaigns import CAMPAIGNS, folder_of
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.engine.errors import BadFile
from shardkeep.modding.quick_check import broken_mods
from shardkeep.ui.media_checks import media_faults
from tests.cli.shell import shardkeep as command
from tests.engine.folders import folder_with, zip_with
from tests.modding.samples import WOLF, WOLVES

SHORT_SIM = ("sim", "loop", "--runs", 1, "--jobs", 1, "--max-steps", 1)


@pytest.fixture
def mod(tmp_path):
    def write(name, manifest="", files=None, **tables):
        tables = {f"{key.replace('_', '/')}.toml": text for key, text in tables.items()}
        return folder_with(tmp_path / name, {"mod.toml": manifest} | (files or {}) | tables)

    return write


@pytest.fixture
def wolves(mod):
    return mod("wolves", 'name = "The Pack"\nversion = "1.10"', WOLVES)


def fangs(mod, needs):
    return mod("fangs", f"needs = {needs!r}", loop_enemies="wolf.damage = 9")


def enemies(*mods):
    return shardkeep.new_game("loop", 1, mods=mods).run.content.enemies


def assert_refused_everywhere(mods, campaign, words):
    """Refused by the API, by `check` of the last, and by the window's check before a game."""
    with pytest.raises(BadFile) as refusal:
        shardkeep.new_game(campaign, 1, mods=mods)
    assert words in str(refusal.value)
    ended = command("check", mods[-1], *(word for m in mods[:-1] for word in ("--mod", m)))
    assert (ended.status, words in ended.errors) == (1, True), ended.errors
    assert words in str(next(iter(broken_mods(mods, campaign, media_faults).values())).faults[0])


@pytest.mark.parametrize("need", ["wolves", "The Pack", "the_pack >= 1.9", "wolves>=1.10.0"])
def test_a_mod_loads_after_what_it_needs(mod, wolves, need):
    mods = [fangs(mod, [need]), wolves]
    game = shardkeep.loads(shardkeep.new_game("loop", 1, mods=mods).dumps())
    assert [each.name for each in game.setup.mods] == ["wolves", "fangs"]
    assert game.run.content.enemies["wolf"].damage == 9
    assert broken_mods(mods, "loop", media_faults) == {}


def test_mods_that_need_nothing_keep_their_order(mod):
    one, two = (mod(f"m{n}", loop_enemies=f"slug.health = {n}") for n in (1, 2))
    assert [enemies(*mods)["slug"].health for mods in ([one, two], [two, one])] == [2, 1]


def test_a_missing_need_is_the_only_fault(mod):
    lonely = fangs(mod, "wolves")
    assert_refused_everywhere([lonely], "loop", "it needs the mod 'wolves'")
    assert command("check", lonely).errors.count("\n") == 1


def test_a_need_that_is_too_old_is_refused(mod, wolves):
    mods = [wolves, fangs(mod, ["wolves >= 2"])]
    assert_refused_everywhere(mods, "loop", "'wolves' 2 or later, and that mod is version 1.10")


def test_mods_that_need_each_other_are_refused(mod):
    mods = [mod("wolves", 'needs = ["fangs"]', WOLVES), fangs(mod, ["wolves"])]
    assert_refused_everywhere(mods, "loop", "these mods need each other")


@pytest.mark.parametrize(("needs", "words"), [([3], "needs[0]"), (["a < 2"], "wolves >= 1.2")])
def test_a_need_that_cannot_be_read_is_refused(mod, needs, words):
    assert_refused_everywhere([fangs(mod, needs)], "loop", words)


def test_the_command_line_brings_in_an_installed_need(mod, home):
    zip_with(home / "mods" / "wolves (1).zip", WOLVES | {"mod.toml": 'name = "Wolves"'})
    sharper = fangs(mod, ["wolves"])
    report = command("check", sharper).output
    assert "Loop: changes enemies.wolf" in report
    assert "wolf.damage: 7 → 9" in report
    assert "wolves (1)" in command(*SHORT_SIM, "--mod", sharper).output


@pytest.mark.parametrize(
    "manifest", ["version = 1.0", 'author = ["A", "B"]', "authors = 1\nversion = 2024-01-01"]
)
def test_credits_that_an_earlier_release_skipped_break_no_mod(mod, manifest):
    old = mod("old", manifest, loop_enemies="slug.health = 3")
    assert (command("check", old).status, enemies(old)["slug"].health) == (0, 3)


def test_a_value_that_two_mods_set_is_noted_with_both_names(mod):
    tough = mod("tough", loop_enemies="slug = { health = 99, damage = 2 }")
    weak = mod("weak", loop_enemies="slug = { health = 1, damage = 2 }")
    note = "tough and weak both set loop.enemies.slug.health; weak loads later, and wins."
    assert note in command("check", weak, "--mod", tough).output
    mod("weak", 'needs = ["tough"]')
    assert "both set" not in command("check", weak, "--mod", tough).output


def test_a_conflict_names_both_mods_and_no_bystander(mod, wolves):
    mods = [mod("sharp", loop_items="sword.damage = 9"), wolves]
    mods += [mod("cull", loop_enemies="slug.remove = true")]
    mods += [mod("tough", loop_enemies="slug.health = 99")]
    words = "slug: the mods cull and tough conflict: the mod cull removes 'slug'"
    assert_refused_everywhere(mods, "loop", words)
    assert len(broken_mods(mods, "loop", media_faults)[mods[-1]].faults) == 1


def test_a_removed_entry_can_be_written_anew(mod):
    slug = WOLF.replace("[wolf]", "[slug]")
    mods = mod("cull", loop_enemies="slug.remove = true"), mod("anew", loop_enemies=slug)
    assert enemies(*mods)["slug"].name == "Wolf"


def test_a_mods_own_fault_is_no_conflict(mod, wolves):
    with pytest.raises(BadFile, match=r"^fangs/loop/enemies\.toml: wolf\.damage: expected"):
        enemies(wolves, mod("fangs", loop_enemies="wolf.damage = -1"))


def room(*marks):
    rows = ["." * 10] * 3 + [f"..{mark}......." for mark in marks]
    return "{ tiles = '" + " ".join(rows + ["." * 10] * (10 - len(rows))) + "' }"


def cave(mod, name, region="dungeon", **more):
    rooms = ", ".join([room("P"), room("C"), room("P", ".", "C")])
    built_in = realms_content().tables.maps["dungeon_1"]
    spec = f"name = 'Cave', region = '{region}', layout = '{built_in.layout}', rooms = [{rooms}]"
    stage = f"map = '{name}', difficulty = 'normal', about = 'Wet.', level_req = 1, health_mult = 1"
    stage += ", damage_mult = 1, mobs.small = { tier = 'small1', count = 2, scale = 1 }"
    maps, stages = f"{name} = {{ {spec} }}", f"{name}_normal = {{ {stage} }}"
    return mod(name, realms_maps=maps, realms_stages=stages, **more)


def test_two_mods_that_each_draw_their_map_into_one_hub_both_get_a_portal(mod):
    plan = realms_content().tables.hubs["dungeon"].tiles.replace("\n#.....:", "\n#..4..:", 1)
    mods = [cave(mod, name, realms_hubs=f"dungeon.tiles = '''{plan}'''") for name in ("a", "b")]
    stations = shardkeep.new_game("realms", 1, mods=mods).view()["stations"]
    assert [each["to"] for each in stations if each["kind"] == "map"][3:] == ["a", "b"]
    assert command("check", mods[1], "--mod", mods[0]).status == 0


@pytest.mark.parametrize("region", ["dungeon", "forest", "fantasy"])
def test_every_hub_has_room_for_nine_portals_that_the_hero_can_walk_to(mod, region):
    game = shardkeep.new_game("realms", mods=[cave(mod, f"c{n}", region) for n in range(6)])
    hub = game.run.content.hub(region)
    spots = [hub.spots(mark)[0] for mark in "123456789SKV"]
    assert min(abs(complex(*a) - complex(*b)) for a, b in itertools.combinations(spots, 2)) >= 2
    assert all(hub.routes.waypoint(*hub.spots("S")[0], 0.4, spot) for spot in spots[:9])


def test_a_tenth_map_in_one_region_is_refused(mod):
    with pytest.raises(BadFile, match=r"c6 conflict: .*\b9\b"):
        shardkeep.new_game("realms", mods=[cave(mod, f"c{n}") for n in range(7)])


def test_a_removed_entry_is_gone_from_the_game_and_its_save(mod):
    mods = [mod(name, loop_enemies="[slug]\nremove = true") for name in ("cull", "again")]
    game = shardkeep.loads(shardkeep.new_game("loop", 1, mods=mods).dumps())
    assert "slug" not in game.run.content.enemies
    report = command("check", mods[0]).output
    assert "Loop: removes enemies.slug" in report
    assert "enemies.slug: removed" in report


def test_a_part_of_an_entry_can_be_removed(mod):
    assert enemies(mod("calm", loop_enemies="slug.roams.remove = true"))["slug"].roams is None


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("slog.remove = true", "unknown id 'slog'; did you mean 'slug'?"),
        ("vampire.remove = true", "removes 'vampire', so change or remove this too"),
    ],
)
def test_removing_what_is_not_there_or_is_still_named_is_refused(mod, table, words):
    assert_refused_everywhere([mod("cull", loop_enemies=table)], "loop", words)


@pytest.mark.parametrize(
    ("campaign", "table", "text"),
    [
        ("realms", "sizes", "hero.remove = true"),
        ("realms", "upgrades", "pouch.remove = true"),
        ("saga", "rules", "finale.act.remove = true"),
        ("keeper", "modes", "standard.remove = true\nwild.remove = true"),
    ],
)
def test_what_the_rules_count_on_cannot_be_removed(mod, campaign, table, text):
    cull = mod("cull", files={f"{campaign}/{table}.toml": text})
    assert_refused_everywhere([cull], campaign, "the game needs this")


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_emptying_any_table_is_refused(mod, campaign):
    for file in (folder_of(campaign) / "content").glob("*.toml"):
        text = "".join(
            f'"{name}".remove = true\n' for name in tomllib.loads(file.read_text("utf-8"))
        )
        with pytest.raises(BadFile, match="the game needs this"):
            shardkeep.new_game(
                campaign, mods=[mod(f"cull_{file.stem}", files={f"{campaign}/{file.name}": text})]
            )


def test_a_mod_that_removes_from_each_campaign_passes_the_check(examined):
    gone = {"saga/relics": "halo", "loop/items": "bow", "realms/potions": "P02"}
    gone |= {"keeper/parties": "snare", "keeper/quirks": "toxic"}
    files = {f"{table}.toml": f"{name}.remove = true" for table, name in gone.items()}
    assert examined(files, plays=True)[0] == []
