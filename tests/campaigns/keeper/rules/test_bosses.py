"""Bosses, their rewards and their mini-games (K21-K24)."""

import pytest

from shardkeep.campaigns.keeper.commands import Attack, Defend, Fight, Heal
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import see_battle
from tests.campaigns.keeper.arena import ALL_SHARDS, SHARDS, Arena, hero
from tests.engine.rates import assert_rate

GAMES = dict(zip(SHARDS, ["hymn", "shape", "bar", "numbers", "lanes", "count"], strict=True))


def bosses_picked(**state):
    """Who holds stage 10, over many arrivals from stage 9."""
    arena = Arena(**state)

    def arrive(_):
        arena.state.stage, arena.state.next_boss = 9, None
        arena.win()
        return arena.state.next_boss

    return set(arena.trials(arrive, "post", count=80))


def test_k21_every_tenth_stage_holds_a_boss():
    arena, with_boss = Arena(), []
    for stage in range(1, 31):
        announced, leader = arena.home["boss"], arena.muster()[0].kind
        assert announced == (leader if leader in SHARDS else None)
        if leader in SHARDS:
            with_boss.append(stage)
        arena.win()
    assert with_boss == [10, 20, 30]


def test_k21_the_pick_prefers_a_missing_shard_and_then_an_unbeaten_boss():
    last_three = {"demon_lord", "mega_lava_slime", "sprite_lord"}
    assert bosses_picked() == set(SHARDS)
    assert bosses_picked(shards=ALL_SHARDS[:3], beaten=["demon_lord"]) == last_three - {
        "demon_lord"
    }
    assert bosses_picked(shards=ALL_SHARDS[:3], beaten=sorted(last_three)) == last_three
    assert bosses_picked(shards=ALL_SHARDS, beaten=["angel"]) == set(SHARDS)


@pytest.mark.parametrize("mode", ["standard", "wild"])
def test_k21_the_pick_stands_until_it_is_beaten(mode):
    arena = Arena(mode=mode)
    arena.face_boss("death")
    for _ in range(8):
        arena.do("flee")
        if arena.view["stage"] == 9:
            arena.muster()
            arena.win()
        assert arena.muster()[0].kind == "death"


def test_k21_the_location_still_applies():
    arena = Arena(place="waste_land")
    assert arena.attack(arena.face_boss("demon_lord")).dealt == [8]


@pytest.mark.parametrize("boss", SHARDS)
def test_k22_each_boss_has_an_entrance_a_mini_game_every_turn_and_a_shard(boss):
    calm = "enemies.sprite_lord.does.arrives_with.enemy = 'post'"
    arena = Arena(
        calm, hero(health=1000), "rules.bosses.shard_chance = 100", stage=10, next_boss=boss
    )
    assert arena.do("fight").of("spoke", kind=boss, occasion="entrance")
    assert arena.wait(3).of("defence_needed").each("minigame") == [GAMES[boss]] * 3
    arena.win()
    assert (arena.view["tokens"], arena.view["shards"]) == (3, [SHARDS[boss]])


@pytest.mark.parametrize(
    ("boss", "escort", "legacy"),
    [
        ("angel", ["healing_sprite"] * 4, ["healing_sprite"] * 3),
        ("bug", [], []),
        ("demon_lord", [], []),
        ("mega_lava_slime", [], ["lava_slime"] * 3),
    ],
)
def test_k22_who_comes_on_spawn_and_on_death(boss, escort, legacy):
    arena = Arena()
    enemy = arena.face_boss(boss)
    assert arena.kinds == [boss, *escort]
    assert arena.slay(enemy).of("spawned").each("kind") == legacy


def test_k22_death_leaves_two_to_four_minions():
    arena = Arena()
    left = arena.trials(lambda boss: arena.slay(boss).of("spawned").each("kind"), "death", count=40)
    assert set(map(tuple, left)) == {("deaths_minion",) * count for count in (2, 3, 4)}


def test_k22_sprite_lord_brings_four_different_sprites_and_leaves_five():
    arena = Arena()
    for _ in range(20):
        arena.slay(arena.face_boss("sprite_lord"))
        assert (len(set(arena.kinds[:4])), len(set(arena.kinds[4:]))) == (4, 5)
        assert all(kind.endswith("_sprite") for kind in arena.kinds)


def test_k22_only_winning_the_whole_boss_battle_pays_tokens():
    arena = Arena("rules.bosses.shard_chance = 100")
    arena.muster()
    arena.win()
    arena.slay(arena.face_boss("angel"))
    arena.do("flee")
    assert (arena.view["tokens"], arena.view["shards"]) == (0, [])


@pytest.mark.parametrize(
    ("stage", "owned", "is_certain"),
    [(10, [], False), (20, ["death_shard"], False), (20, [], True)],
)
def test_k22_the_first_shard_is_certain_from_stage_twenty(stage, owned, is_certain):
    arena = Arena("rules.bosses.shard_chance = 0", shards=owned)
    arena.face_boss("demon_lord", stage)
    assert arena.win().gained("shard") == is_certain


def test_k22_a_missing_shard_drops_half_the_time_and_an_owned_one_never():
    arena = Arena()

    def drops(owned):
        arena.state.shards = owned
        arena.face_boss("demon_lord")
        return arena.win().gained("shard")

    assert_rate(sum(drops([]) for _ in range(4900)), 4900, 50)
    assert sum(drops(["hell_shard"]) for _ in range(20)) == 0


def everything_shown(health, damage, place):
    """All that a player is told in two turns against the bug, but the hero's own health."""
    numbers = f"enemies.bug = {{ health = {health}, damage = {damage} }}"
    often = "locations.stardew_valley.does.turns_attacks_back.chance = 50"
    arena = Arena(
        numbers,
        often,
        hero(health=100_000),
        place=place,
        items=["bramble_cloak", "stinging_censer"],
        stage=10,
        next_boss="bug",
    )
    shown = []
    for command in [
        Fight(),
        *[Attack(1), Attack(1), Defend(0.5), Attack(1), Heal(), Defend(0)] * 4,
    ]:
        if arena.battle and not arena.battle.minigame:
            arena.battle.health = 500  # so that its drop cannot tell two bugs apart
        for event in arena.game.step(command):
            shown.append(narration.narrate(arena.run.content, event))
            if getattr(event, "target", None) != 0:
                shown.append(event)
        shown += [
            narration.incoming_text(see_battle(arena.run)),
            arena.battle_view | {"health": None},
        ]
    return shown


@pytest.mark.parametrize("place", ["null_zone", "stardew_valley", "windy_heights"])
def test_k23_two_bugs_with_different_numbers_look_the_same(place):
    assert everything_shown(700, 14, place) == everything_shown(900, 23, place)


def test_k23_the_bug_is_masked_and_the_heros_health_is_not():
    arena = Arena(place="cherry_blossoms")
    (bug,) = arena.meet("bug")
    foe = arena.foe(bug)
    assert (foe["health"], foe["max_health"], foe["damage"]) == (None, None, None)
    assert foe["intent"][0]["text"] == "Attacks for ???"
    assert arena.battle_view["incoming"] == {
        "total": 0,
        "is_lethal": False,
        "hides_more": True,
        "blow": 0,
    }
    assert arena.attack(bug).of("damaged", amount=10, health=None)
    log = arena.wait()
    assert log.of("damaged", target=0, amount=None, health=46)
    assert log.of("healed", target=bug.id, amount=None, health=None)


@pytest.mark.parametrize(
    ("score", "taken"), [(0, 100), (1 / 6, 88), (1 / 3, 75), (2 / 3, 50), (1, 25)]
)
def test_k24_the_score_stops_up_to_three_quarters_of_the_blow(score, taken):
    arena = Arena(hero(health=1000), "enemies.demon_lord.damage = 100")
    arena.meet("demon_lord", "archer")
    assert arena.wait(score=score).taken == [taken, 10]


def test_k24_the_defence_applies_after_the_location():
    always = "locations.toxic_swamp.does.bends_attacks.chance = 100"
    arena = Arena(always, place="toxic_swamp")
    arena.meet("demon_lord")
    assert arena.wait(score=1).taken == [4]  # 13, 16, 4; the other way round, 13, 3, 3


def test_k24_a_repeat_reuses_the_score():
    arena = Arena()
    arena.meet("demon_lord", "double_sprite")
    log = arena.wait(score=1)
    assert (len(log.of("defence_needed")), log.taken) == (1, [3, 3])


def test_k24_the_battle_waits_for_a_score_from_zero_to_one():
    arena = Arena()
    (boss,) = arena.meet("demon_lord", health=50)
    assert "Nothing needs" in arena.refuses("defend", score=1)
    assert arena.attack(boss, boss).taken == []
    assert arena.battle_view["minigame"] == "numbers"
    for command, fields in {"attack": {"target": boss.id}, "heal": {}, "flee": {}}.items():
        assert "defend yourself" in arena.refuses(command, **fields)
    for score in (-0.1, 1.1, float("nan"), True, "1"):
        assert "score" in arena.refuses("defend", score=score)


@pytest.mark.parametrize(("ending", "coins"), [("wait", 20), ("flee", 0)])
def test_k3_a_defeat_by_a_wounded_boss_pays_a_little_and_fleeing_nothing(ending, coins):
    tunings = ("rules.bosses.consolation = 50", "enemies.demon_lord.coins = 68")  # 80 at stage 10
    arena = Arena(*tunings, stage=10, next_boss="demon_lord")
    arena.do("fight")
    boss = arena.state.battle.enemies[0]
    boss.health, arena.state.battle.health = boss.max_health // 2, 1
    assert (arena.wait() if ending == "wait" else arena.do("flee")).gained("coins") == coins
