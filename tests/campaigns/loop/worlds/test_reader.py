"""What the world reader accepts, forgives and refuses (L35, L36)."""

import json

import pytest

import shardkeep
from tests.campaigns.loop.maps import RARES, all_of, any_of, entity, game_on, reach, ring

GOLD, CYCLES = reach("gold", 200), reach("cycles", 6)
CLEAN = ring(goal=GOLD)
STEPS = CLEAN["path"]["path"]
ROAD = [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2], [2, 2], [1, 2], [0, 2], [0, 1]]
CASTLE = entity("hero_castle", 0, 0)


def without(*keys):
    return {key: value for key, value in CLEAN.items() if key not in keys}


def with_goal(goal):
    return CLEAN | {"goal-condition": goal}


def with_path(**changes):
    return CLEAN | {"path": CLEAN["path"] | changes}


def with_entities(*entities):
    return CLEAN | {"entities": [CASTLE, *entities]}


def with_rules(**rules):
    return CLEAN | {"rules": rules}


def nested(depth):
    return all_of(nested(depth - 1)) if depth else GOLD


def test_l35_a_standard_world_loads_as_written_without_notes():
    world = ring(goal=all_of(CYCLES, GOLD), rare_items=["the_one_ring"])
    game = game_on(world)
    assert (game.view()["world"]["road"], game.notes) == (ROAD, [])
    assert world.items() <= game.setup.world.items()


def test_l35_all_seven_buildings_may_be_pre_placed():
    ground = [("vampire_castle", 1, 1), ("zombie_pit", 2, 1), ("tower", 2, 2), ("campfire", 3, 2)]
    placed = [*ground, ("village", 1, 0), ("barracks", 2, 0), ("trap", 3, 0)]
    buildings = game_on(ring(6, 5, buildings=placed)).view()["buildings"]
    assert [(b["kind"], b["x"], b["y"]) for b in buildings] == placed


def test_l35_the_walk_starts_at_the_castle_wherever_it_is():
    view = game_on(CLEAN | {"entities": [entity("hero_castle", 3, 1)]}).view()
    assert view["world"]["road"] == ROAD[4:] + ROAD[:4]
    assert (view["hero"]["x"], view["hero"]["y"]) == (3, 1)


def test_l35_an_anticlockwise_road_of_four_steps_is_walked_as_listed():
    game = game_on(with_path(path=["DOWN", "RIGHT", "UP", "LEFT"]))
    assert game.view()["world"]["road"] == [[0, 0], [0, 1], [1, 1], [1, 0]]


def test_the_largest_map_and_the_deepest_goal_load_and_save():
    game = game_on(ring(256, 256, goal=nested(32)))
    assert len(shardkeep.loads(game.dumps()).view()["world"]["road"]) == 1020


def test_a_world_may_name_and_describe_itself():
    keys = {"name": " Cafe\u0301\nRoad ", "description": "x" * 300, "landscape": "Snow"}
    world = game_on(CLEAN | keys).run.world
    assert (world.name, world.description, world.landscape) == ("Café Road", "x" * 200, "snow")


def test_the_file_names_a_nameless_world_but_does_not_change_the_game(tmp_path):
    games = []
    for name in ("old_mill.json", "Мельница.json"):
        (tmp_path / name).write_text(json.dumps(CLEAN))
        games.append(shardkeep.new_game("loop", seed=0, world=tmp_path / name))
    assert [game.view()["world"]["name"] for game in games] == ["Old mill", "Мельница"]
    assert games[0].digest() == games[1].digest() != game_on(with_goal(CYCLES)).digest()


SAME = {
    "HeroCastle": (CLEAN | {"entities": [entity("HeroCastle", 0, 0)]}, CLEAN),
    "Hero's Castle": (CLEAN | {"entities": [entity("Hero's Castle", 0, 0)]}, CLEAN),
    "Zombie pit": (
        with_entities(entity("Zombie pit", 1, 1)),
        with_entities(entity("zombie_pit", 1, 1)),
    ),
    "rareitems": (
        without("rare_items") | {"rareitems": ["theonering", "Anduril", "stump"]},
        CLEAN | {"rare_items": RARES},
    ),
    "item_class": (
        CLEAN | {"rare_items": [{"item_class": "a.b.OneRing"}]},
        CLEAN | {"rare_items": ["the_one_ring"]},
    ),
    "BuildingEntities": (without("entities") | {"BuildingEntities": [CASTLE]}, CLEAN),
    "no rare list": (without("rare_items"), CLEAN),
    "goal boss": (with_goal({"goal": "boss"}), with_goal({"goal": "bosses"})),
    "a quantity on bosses": (with_goal(reach("bosses", 1)), with_goal({"goal": "bosses"})),
    "a goal in a list": (with_goal([GOLD]), CLEAN),
    "a list means AND": (with_goal([GOLD, CYCLES]), with_goal(all_of(GOLD, CYCLES))),
    "a misspelt path type": (with_path(type="pathtile"), CLEAN),
    "lower-case steps": (with_path(path=[step.lower() for step in STEPS]), CLEAN),
    "numbers in quotes": (with_goal(reach("gold", "200")) | {"width": " 4", "height": 3.0}, CLEAN),
    "options in words": (
        with_rules(pickups="Yes", trap_uses="none", bonus_xp={"Elan Muske": "7"}),
        with_rules(pickups=True, bonus_xp={"elan_muske": 7}),
    ),
    "Windows line ends": (json.dumps(CLEAN, indent=2).replace("\n", "\r\n").encode(), CLEAN),
    **{
        encoding: (json.dumps(CLEAN).encode(encoding), CLEAN)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
    },
}


@pytest.mark.parametrize(("written", "standard"), SAME.values(), ids=SAME)
def test_another_spelling_reads_like_the_standard_one(written, standard):
    game = game_on(written)
    assert (game.setup.world, game.notes) == (game_on(standard).setup.world, [])


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_group_takes_any_number_of_subgoals(count):
    goal = any_of(*(reach("gold", amount) for amount in range(1, count + 1)))
    assert game_on(with_goal(goal)).setup.world["goal-condition"] == goal


NOTED = {
    "music: unknown key": CLEAN | {"music": "loud"},
    "path.colour: unknown key": with_path(colour="red"),
    "goal-condition.within: unknown key": with_goal(GOLD | {"within": 5}),
    "entities[0].level: unknown key": CLEAN | {"entities": [CASTLE | {"level": 2}]},
    "rules.gravity: unknown key": with_rules(gravity=2),
    "entities[1]: unknown entity 'Barracks card'": with_entities(entity("Barracks card", 1, 0)),
    "entities[1]: tower at (4, 1) is off the map": with_entities(entity("tower", 4, 1)),
    "entities[1]: tower at (1, 0) must stand off the road": with_entities(entity("tower", 1, 0)),
    "entities[1]: trap at (0, 0) shares its cell": with_entities(entity("trap", 0, 0)),
    "entities[1]: the castle stands at (0, 0)": with_entities(entity("hero_castle", 1, 0)),
    "entities[0]: the castle stands at (0, 0)": CLEAN | {"entities": [entity("castle", 1, 1)]},
    "rare_items[0]: unknown rare item 'sword'": CLEAN | {"rare_items": ["sword"]},
    "landscape: unknown landscape 'moon'": CLEAN | {"landscape": "moon"},
    "progress is ignored": CLEAN | {"saveWorld": {"character": {"gold": 999}}},
    "the size is missing": without("width", "height"),
    "there is no castle": without("entities"),
}


@pytest.mark.parametrize(("note", "written"), NOTED.items(), ids=NOTED)
def test_what_is_skipped_or_assumed_leaves_the_clean_world_and_a_note(note, written):
    game = game_on(written)
    assert game.setup.world == game_on(CLEAN).setup.world
    assert note in "\n".join(game.notes)


def test_a_world_without_a_goal_is_endless():
    game = game_on(without("goal-condition"))
    game.apply({"type": "advance"})
    assert (game.view()["goal"], game.outcome) == (None, None)
    assert game.notes == ["there is no goal, so play is endless"]


REFUSED = [
    (b"", "", "the file is empty"),
    (b'{\n"width": 4\n"height": 3}', "line 3, column 1", "broken JSON"),
    (b'{"width": 4', "line 1, column 12", "ends too early"),
    (b"// mine\n{}", "line 1, column 1", "no comments"),
    (b"```json\n{}\n```", "line 1, column 1", "remove the ```"),
    (b"[" * 100_000, "", "nested too deeply"),
    (b" " * (4 * 1024 * 1024 + 1), "", "limit of 4 MB"),
    ([], "", "expected an object"),
    ({"shardkeep": "save"}, "", "a Shardkeep save, not a world"),
    (without("path"), "", "'path' is missing"),
    (CLEAN | {"path": "road.json"}, "path", "'road.json' is never opened"),
    (with_path(path="road.json"), "path.path", "'road.json' is never opened"),
    (with_path(path=STEPS[:-1]), "path.path", "open: it starts at (0, 0) but ends at (0, 1)"),
    (with_path(path=["RIGHT", "LEFT"]), "path.path", "at least 4 steps"),
    (with_path(path=STEPS * 2), "path.path[10]", "crosses itself at (0, 0)"),
    (with_path(path=["RIGHT", "DOWN", "UP", "LEFT"]), "path.path[3]", "crosses itself at (1, 0)"),
    (with_path(path=["RIGHT", "UP"]), "path.path[1]", "leaves the 4 × 3 map at (1, -1)"),
    (with_path(path=["RIGTH"]), "path.path[0]", "did you mean 'RIGHT'"),
    (with_path(x=4), "path", "outside the 4 × 3 map"),
    (CLEAN | {"width": 257}, "width", "from 1 to 256"),
    (CLEAN | {"height": 2.5}, "height", "whole number"),
    (with_goal(all_of(GOLD, reach("glod", 1))), "goal-condition.subgoals[1].goal", "'gold'?"),
    (with_goal({"goal": "gold"}), "goal-condition", "'quantity' is missing"),
    (with_goal(reach("gold", -1)), "goal-condition.quantity", "0 or more"),
    (with_goal(reach("gold", "1,000")), "goal-condition.quantity", "expected a number"),
    (with_goal(nested(33)), "goal-condition", "at most 32 deep"),
    (with_rules(enemy_growth=-1), "rules.enemy_growth", ">= 0"),
    (with_rules(helmet_factor=0), "rules.helmet_factor", ">= 0.01"),
    (with_rules(helmet_factor=1.5), "rules.helmet_factor", "<= 1"),
    (with_rules(min_damage=float("nan")), "rules.min_damage", "expected a number"),
    (with_rules(trap_uses=1.5), "rules.trap_uses", "expected int"),
    (with_rules(pickups="maybe"), "rules.pickups", "true or false"),
]


@pytest.mark.parametrize(("written", "place", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_a_refusal_names_the_file_the_place_and_the_cause(written, place, cause):
    with pytest.raises(shardkeep.BadFile) as refusal:
        game_on(written)
    assert refusal.value.source.endswith("test_world.json")
    assert refusal.value.place == place
    assert cause in str(refusal.value)


def test_a_trailing_comma_is_named():
    with pytest.raises(shardkeep.BadFile, match=r"line 1.*comma"):
        game_on(b'{"width": 4,}')
