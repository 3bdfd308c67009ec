import sys

import pytest

from shardkeep.campaigns.keeper.content.loading import keeper_content
from tests.modding.samples import BLOB, DEN, DOT, WOLF, WOLVES, assert_each_once

PIT = {"loop/buildings.toml": 'zombie_pit.spawns.enemy = "wolf"'}


@pytest.mark.parametrize(
    ("good", "bad", "line", "advice"),
    [
        ("[wolf]", "[wolf", 1, ""),
        ('"Wolf"', "“Wolf”", 2, "straight quotes"),
        ('"Wolf"', '"Wolf', 2, ""),
        ("health = 12", "health: 12", 3, "write ="),
        ("health = 12", "health = 12,5", 3, "without a comma"),
        ("health = 12", "health =", 3, ""),
        ("damage = 7", "damage = 7\ndamage = 8", 5, ""),
        ("damage = 7", "damage = 7\n// fierce", 5, "starts with #"),
        ("damage = 7", 'damage = 7\naliases = ["a",\n  "b"', 5, ""),
        ("= 80", "= 80%", 7, "leave out the %"),
        ("100 }", "100 }\n[wolf]\nhealth = 3", 9, ""),
    ],
)
def test_a_syntax_error_has_its_line_and_hides_and_breeds_nothing(
    examined, good, bad, line, advice
):
    text = WOLF.replace(good, bad) + "[slug]\nhealth = 0"
    (syntax, other), _ = examined(WOLVES | PIT | {"loop/enemies.toml": text})
    assert syntax.startswith(f"loop/enemies.toml: line {line}")
    assert advice in syntax
    assert other.startswith("loop/enemies.toml: slug.health")


def test_an_inline_table_may_span_lines_only_where_python_reads_toml_1_1(examined):
    text = WOLF.replace("{ every_seconds = 1, ", "{\n  every_seconds = 1,\n  ")
    faults, _ = examined(WOLVES | PIT | {"loop/enemies.toml": text + "[slug]\nhealth = 0"})
    if sys.version_info < (3, 15):
        assert faults[0].startswith("loop/enemies.toml: line 8")
        assert "one line" in faults.pop(0)
    assert_each_once(faults, ["loop/enemies.toml: slug.health"])


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"loop/enemies.toml": b"\xff\xfe\0"} | PIT, "loop/enemies.toml: this is not a text file"),
        ({"loop/enemies.toml.txt": WOLF} | PIT, "loop/enemies.toml.txt: rename it enemies.toml"),
        ({"loop/enemys.toml": WOLF} | PIT, "loop/enemys.toml: unknown table"),
        ({"loop/enemies.toml": WOLF.replace("[wolf", "[enemies.wolf")}, "loop/enemies.toml: enem"),
        ({"loop/enemies.toml": "health = 3"}, "loop/enemies.toml: health: expected a table"),
        ({"loop/enemies.toml": "Slug.name = 'Big Slug'"}, "loop/enemies.toml: Slug: unknown id"),
        ({"loop/rules.toml": "heroe.health = 3"}, "loop/rules.toml: heroe: unknown field"),
        ({"loop/items.toml": "sword.slot = 'wepon'"}, "loop/items.toml: sword.slot: unknown value"),
        ({"loop/items.toml": "doggie_coin.market.high = 0"}, "loop/items.toml: doggie_coin.market"),
        ({"loop/items.toml": "doggie_coin.market.high = -1"}, "loop/items.toml: doggie_coin.mark"),
        ({"loop/world/den.json": DEN}, "loop/world: unknown folder 'world'; did you mean 'worlds'"),
        (WOLVES | {"lop/items.toml": "sword.damage = 9"}, "lop: unknown folder 'lop'; did you"),
        ({"worlds/den.json": DEN}, "worlds: worlds belong in loop/worlds"),
        ({"enemies.toml": WOLF}, "enemies.toml: a table belongs in the folder of its campaign"),
        ({"wolves/mod.toml": ""}, "wolves: this is a whole mod inside another folder"),
        ({"mod.toml": "format = 2", "loop/new.toml": ""}, "mod.toml: format: this mod needs a new"),
        ({"realms/mobs.toml": "small1_a.tier = 3"}, "realms/mobs.toml: small1_a.tier: expected"),
        ({"realms/stages.toml": "dungeon_1_normal.map = 'x'"}, "realms/stages.toml: dungeon_1_no"),
        ({"realms/rules.toml": f"hero.carried = {['MW01'] * 12}"}, "realms/rules.toml: hero.carr"),
        (
            {"keeper/enemies.toml": "mini_lava_slime.does.becomes.enemy = 'lava_slime'"},
            "keeper/enemies.toml: mini_lava_slime.does.becomes: it splits into itself without "
            "end, by way of lava_slime",
        ),
        ({"sprites/wolf.svg": ""}, "sprites/wolf.svg: the file is empty"),
        ({"sprites/wolf.svg": "<svg/>"}, "sprites/wolf.svg: the drawing is blank"),
        ({"sprites/wolf.png": b"GIF89a"}, "sprites/wolf.png: it cannot be drawn (this is not a"),
    ],
    ids=lambda value: value[:50] if isinstance(value, str) else "",
)
def test_one_mistake_is_one_fault(examined, files, fault):
    assert_each_once(examined({"sprites/wolf.svg": DOT} | files)[0], [fault])


@pytest.mark.parametrize(
    ("files", "place", "advice"),
    [
        (
            {"sprites/slug.svg": DOT.replace("part", "prat")},
            "sprites/slug.svg: unknown class 'prat'",
            "did you mean 'part'?",
        ),
        (
            {"loop/enemies.toml": WOLF, "sprites/wolff.svg": DOT},
            "loop/enemies.toml: wolf: its drawing, sprites/wolf.svg or .png, is missing",
            "is it sprites/wolff.svg?",
        ),
        (
            {"realms/casts.toml": "dungeon.small1_a.sprite = 'celar_rat'"},
            "realms/casts.toml: dungeon.small1_a.sprite: its drawing",
            "did you mean 'cellar_rat'?",
        ),
    ],
)
def test_a_missing_sprite_is_a_note_with_advice(examined, files, place, advice):
    faults, notes = examined(files)
    assert not faults
    assert any(note.startswith(place) and note.endswith(advice) for note in notes), notes


def test_a_fault_is_blamed_on_its_own_file_when_two_feed_one_table(examined):
    files = {"loop/enemies.toml": "slug.health = 0", "loop/enemies2.toml": "zombie.health = 0"}
    expected = ["enemies.toml: slug.health", "enemies2.toml: zombie.health", "enemies2.toml: unkn"]
    assert_each_once(examined(files)[0], [f"loop/{start}" for start in expected])


def test_a_folder_with_nothing_in_it_is_no_mod(examined):
    assert "there is no mod here" in examined({"README.txt": "Soon."})[0][0]


def test_a_brood_picked_by_rank_is_endless_only_if_it_cannot_miss_its_parents(examined):
    def faults(parents):
        brood = "does.leaves = { rank = 'sprite', least = 1, most = 1 }"
        return examined({"keeper/enemies.toml": "\n".join(f"{k}.{brood}" for k in parents)})[0]

    sprites = [kind for kind, e in keeper_content().tables.enemies.items() if e.rank == "sprite"]
    assert faults(sprites[1:]) == []
    assert 0 < sum("splits into itself" in fault for fault in faults(sprites)) <= len(sprites)


def test_harmless_oddities_are_notes(examined):
    files = {
        "mod.toml": 'licence = "MIT"',
        "loop/enemies.toml": WOLF.partition("roams")[0],
        "keeper/enemies.toml": BLOB.partition("home")[0],
        "sprites/wolf.gif": b"",
        "loop/bat.svg": DOT,
        "loop/worlds/den.json": DEN.replace('"entities": [', '"entities": [{"type": "towr"}, '),
    }
    sprites = {f"sprites/{name}.svg": DOT for name in ("wolf", "blob", "slug", "zombi")}
    faults, notes = examined(files | sprites)
    assert not faults
    assert_each_once(
        notes,
        [
            "mod.toml: unknown field 'licence'",
            "loop/enemies.toml: wolf: it never appears",
            "keeper/enemies.toml: blob: it never appears",
            "loop/bat.svg: this is not read; it belongs in sprites",
            "loop/worlds/den.json: entities[0]: unknown entity 'towr', skipped; did you mean 'tow",
            "sprites/wolf.gif: this is not read, because it is not a .svg or .png file",
            "sprites/zombi.svg: nothing uses this drawing; did you mean zombie.svg?",
        ],
    )
