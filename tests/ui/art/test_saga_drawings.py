"""Every entry of Saga has a drawing, and those that are heard have a sound."""

from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import msgspec
import pygame
import pytest

from shardkeep.saga.content.loading import saga_content
from shardkeep.saga.events import Status
from shardkeep.ui.art.drawing import Drawing
from shardkeep.ui.art.shading import shade
from shardkeep.ui.art.sprites import FOLDER
from shardkeep.ui.play.clips import clips_of
from shardkeep.ui.saga.hud.statuses import ICONS
from shardkeep.ui.sound.recipes import effect_or, effects, scores

TABLES = saga_content().tables
DRAWINGS = {file.stem: file.read_text("utf-8") for file in FOLDER.glob("*.svg")}
ENTRIES = {name: table for name, table in msgspec.structs.asdict(TABLES).items() if name != "rules"}
HOURS = ("dawn", "day", "dusk", "raid", "night")


def plan_of(name):
    return ElementTree.fromstring(DRAWINGS[name]).get("data-plan")


def bones_of(name):
    groups = ElementTree.fromstring(DRAWINGS[name]).iterfind(".//*[@data-pivot]")
    return {group.get("data-bone", group.get("id")) for group in groups}


@pytest.mark.parametrize("table", ENTRIES)
def test_every_entry_has_a_drawing(table):
    assert set(ENTRIES[table]) - set(DRAWINGS) == set()


def test_every_status_has_an_icon_of_its_own():
    icons = {ICONS[status] for status in get_args(Status)}
    assert len(icons) == len(get_args(Status))
    assert icons <= set(DRAWINGS)


@pytest.mark.parametrize("hero", TABLES.heroes)
def test_a_hero_has_the_bones_to_play_every_weapons_clips(hero):
    assert (plan_of(hero), bones_of(hero)) == (plan_of("hero"), bones_of("hero"))


def test_every_creature_moves_and_each_chief_enters_and_falls_in_a_way_of_its_own():
    assert [kind for kind in TABLES.creatures if not plan_of(kind)] == []
    chiefs = [kind for kind, creature in TABLES.creatures.items() if creature.rank == "chief"]
    plans = [clips_of(plan) for plan in ("biped", *map(plan_of, chiefs))]
    for one, other in combinations(plans, 2):
        assert one["entrance"].tracks != other["entrance"].tracks
        assert one["downfall"].tracks != other["downfall"].tracks


@pytest.mark.slow
@pytest.mark.parametrize("kinds", [TABLES.relics, TABLES.cards | TABLES.recipes])
def test_no_two_relics_or_buildings_share_a_silhouette(kinds):
    pygame.display.init()
    masks = {kind: pygame.mask.from_surface(shade(Drawing(DRAWINGS[kind]), 64)) for kind in kinds}
    for (one, a), (other, b) in combinations(masks.items(), 2):
        shared = a.overlap_area(b, (0, 0))
        assert shared / (a.count() + b.count() - shared) < 0.92, (one, other)


def test_every_family_and_shard_has_a_sound_and_a_mods_has_the_plain_one():
    named = {f"relic_{family}" for family in TABLES.families}
    named |= {f"power_{shard}" for shard in TABLES.shards}
    assert named - set(effects()) == set()
    assert effect_or("relic_blood", "relic_fired") == "relic_blood"
    assert effect_or("relic_frost", "relic_fired") == "relic_fired"


def test_the_tunes_of_the_hours_share_a_scale():
    keys = [set(scores()[f"saga_{hour}"].key.split()) for hour in HOURS]
    assert len(set.intersection(*keys)) == 7
