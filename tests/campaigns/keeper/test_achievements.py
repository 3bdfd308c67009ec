"""Each achievement is earned by commands, and missed by a little."""

from tests.campaigns.achievement_checks import cases, judged
from tests.campaigns.keeper.arena import ALL_SHARDS, Arena


@cases(3, 4)
def test_by_a_thread(how, earns):
    earned = judged(arena := Arena())
    arena.attack(*arena.meet("goblin", health=how))
    assert arena.state.report.end == "victory"
    assert ("by_a_thread" in earned) == earns


@cases(60, 61)
def test_quick_work(how, earns):
    earned = judged(arena := Arena())
    [post] = arena.meet("post")
    post.health = how
    while arena.battle:
        arena.attack(post)
    assert ("quick_work" in earned) == earns


def test_fleeing_wins_nothing():
    earned = judged(arena := Arena())
    for turn in (1, 30):
        arena.meet("goblin", health=1)
        arena.battle.turn, arena.battle.boss = turn, "death"
        arena.do("flee")
    assert earned == []


@cases(1, 0.99)
def test_perfect_parry(how, earns):
    earned = judged(arena := Arena())
    boss = arena.face_boss("demon_lord")
    arena.attack(boss, boss)
    arena.do("defend", score=how)
    assert ("perfect_parry" in earned) == earns


@cases(0, 1)
def test_own_goal(how, earns):
    always = "locations.stardew_valley.does.turns_attacks_back.chance = 100"
    earned = judged(arena := Arena(always, place="stardew_valley"))
    warrior, post = arena.meet("warrior", "post")
    warrior.health = warrior.intent.damage + how
    assert arena.attack(post, post).of("damaged", target=warrior.id)
    assert ("own_goal" in earned) == earns


@cases(2, 1)
def test_floor_is_lava(how, earns):
    earned = judged(arena := Arena(place="lava_zone"))
    post, *weaklings = arena.meet("post", "post", "post")
    for weakling in weaklings[:how]:
        weakling.health = 30
    assert len(arena.attack(*[post] * 8).of("died")) == how
    assert ("floor_is_lava" in earned) == earns
    assert not {"own_goal", "hat_trick"} & {*earned}


@cases((2, 10, 2), (2, 10, 3), (2, 11, 2))
def test_hat_trick(how, earns):
    earned = judged(arena := Arena(items=["chain_flail"]))
    party = arena.meet("post", "post", "post")
    for enemy, health in zip(party, how, strict=True):
        enemy.health = health
    assert len(arena.attack(party[1]).of("died")) >= 2
    assert ("hat_trick" in earned) == earns


@cases("helper_sprite", "giant")
def test_curiosity(how, earns):
    earned = judged(arena := Arena())
    [enemy] = arena.meet(how, health=1)
    enemy.health = 100
    arena.attack(enemy, enemy)
    assert arena.state.report.end == "defeat"
    assert ("curiosity" in earned) == earns


@cases(20, 19)
def test_outstayed(how, earns):
    earned = judged(arena := Arena())
    [post] = arena.meet("post")
    assert bool(arena.attack(*[post] * 2 * how).of("damaged", cause="Dread")) == earns
    arena.win()
    assert ("outstayed" in earned) == earns


@cases((2, 10), (3, 10), (2, 9))
def test_travelling_light(how, earns):
    earned = judged(arena := Arena(items=["whetstone"] * how[0]))
    arena.face_boss("demon_lord", stage=how[1])
    arena.win()
    assert ("travelling_light" in earned) == earns


@cases(64, 65)
def test_no_appointment(how, earns):
    earned = judged(arena := Arena(shards=ALL_SHARDS, level=how, stage=61))
    arena.face_keeper()
    assert arena.win().of("ended")
    assert ("no_appointment" in earned) == earns
    assert "quick_work" not in earned
