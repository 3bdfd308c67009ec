"""Every rule and stat of every relic changes a fight, in each field where it can."""

import pytest
from msgspec import to_builtins

from shardkeep.saga import view
from shardkeep.saga.combat import stats
from shardkeep.saga.content.loading import saga_content
from shardkeep.saga.content.schema import Effect, at_level
from shardkeep.saga.rules import building
from tests.saga.staging import FIELDS, Fight, first_day, place, relic, set_health

RELICS = saga_content().tables.relics
TRIES = 150  # enough for any count or chance
ENEMIES = ["dummy", "dummy"]
BLEED, BURN = Effect(do="bleed", amount=3), Effect(do="burn", amount=2)
RECRUIT, COMMAND = Effect(do="recruit"), Effect(do="command", amount=100)
SET_UP = {
    "bleeding": BLEED,
    "burning": BURN,
    "staggered": Effect(do="stagger"),
    "entranced": Effect(do="trance", amount=2),
    "guarded": Effect(do="guard", amount=2),
    "escorted": RECRUIT,
}


def kill(fight):
    """Kill the first enemy with overkill, and leave its neighbour."""
    fight.do(Effect(do="hurt", amount=fight.health() + 4))


def evade(fight):
    fight.do(Effect(do="guard", amount=40))
    fight.be_attacked()


def use_shard(fight):
    fight.run.hero.shards = ["giants_shard"]
    fight.apply("use_shard", kind="giants_shard")


def lose_soldier(fight):
    fight.do(RECRUIT)
    fight.do(Effect(do="hurt", to="allies", amount=99))


CAUSES = {
    "begin": lambda fight: None,
    "beat": lambda fight: fight.pass_beats(1),
    "dealing": Fight.hit,
    "hit": Fight.hit,
    "kill": kill,
    "taking": Fight.be_attacked,
    "hurt": Fight.be_attacked,
    "evade": evade,
    "heal": lambda fight: fight.do(Effect(do="heal", amount=4)),
    "overheal": lambda fight: fight.do(Effect(do="heal", amount=60)),
    "flask": lambda fight: fight.apply("drink"),
    "power": use_shard,
    "stagger": lambda fight: fight.do(Effect(do="stagger")),
    "kindle": lambda fight: fight.do(BURN),
    "ally_falls": lose_soldier,
    "dying": lambda fight: fight.do(Effect(do="hurt", to="self", amount=999)),
}
# What shows each stat, and what must be done first.
SHOWN_BY = {
    "might": [Fight.hit],
    "might_per_gold": [Fight.hit],
    "damage": [Fight.hit],
    "armour": [Fight.be_attacked],
    "health": [],
    "flasks": [],
    "healing": [CAUSES["flask"]],
    "flask_heal": [CAUSES["flask"]],
    "gold": [lambda fight: fight.do(Effect(do="gold", amount=50))],
    "cooldowns": [use_shard],
    "bleed_cap": [lambda fight: fight.do(*[BLEED] * 9)],
    "burn": [lambda fight: fight.do(BURN), CAUSES["beat"]],
    "weaken": [lambda fight: fight.do(BURN), Fight.be_attacked],
    "keeps_guard": [lambda fight: fight.do(SET_UP["guarded"]), CAUSES["beat"]],
    "soldiers": [lambda fight: fight.do(Effect(do="recruit", amount=9))],
    "soldier_damage": [lambda fight: fight.do(RECRUIT, COMMAND)],
}


def seen(fight):
    run = fight.run
    fighters = {it: (run.field.health(it), view.statuses(run.fighters[it])) for it in run.fighters}
    soldiers = [soldier.health for soldier in run.state.road.soldiers]
    hero = run.hero.gold, run.hero.flasks, stats.most_flasks(run), run.me.max_health
    return list(fighters.values()), soldiers, hero, run.me.cooldowns.get("giants_shard")


def staged(field, tables, seed, *, by=None, health=70):
    """A hurt hero with gold, a flask to refill and two enemies, by a building if one is named."""
    game = first_day(tables, seed=seed)
    game.state.hero.gold, game.state.hero.flasks = 200, 2
    if by:
        x, y = game.state.land.road[0]
        game.state.land.plots.append(cell := (x - 1, y - 1))
        place(game, by, cell if cell in building.legal_cells(game.run, by) else None)
    set_health(game, min(health, game.run.me.max_health))
    fight = Fight(field, ENEMIES, game=game)
    if by and field == "raid":
        arena = fight.run.field
        site_x, site_y = arena.sites[0][1]
        for body in (arena.hero, *arena.scene.mobs):
            body.x, body.y = site_x + 1.5, site_y
    return fight


def after_rule(field, rule, seed, *, is_held):
    """What is seen once the rule's conditions hold and its trigger has come up."""
    spec = to_builtins(rule) | {"every": 1, "amount": at_level(rule.amount, 1)}
    spec |= {"chance": at_level(rule.chance, 1)}
    spec["also"] = [it | {"amount": at_level(it["amount"], 1)} for it in spec["also"]]
    health = {"low": 30, "healthy": 90}.get(next(iter(rule.when), ""), 70)
    fight = staged(field, relic(spec) if is_held else relic(), seed, by=rule.by, health=health)
    needs = [SET_UP[condition] for condition in rule.when if condition in SET_UP]
    if rule.do == "command" or rule.of == "allies":
        needs.append(RECRUIT)
    if rule.do == "execute" or "entranced" in rule.when:  # on the road he hits the weakest
        needs.append(Effect(do="hurt", amount=75))
    fight.do(*needs)
    CAUSES[rule.on](fight)
    return seen(fight)


RULES = [
    pytest.param(rule, id=f"{kind}-{index}")
    for kind, spec in RELICS.items()
    for index, rule in enumerate(spec.rules)
    if rule.on != "visit"
]


@pytest.mark.slow
@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize("rule", RULES)
def test_each_rule_changes_a_fight(rule, field):
    seeds = range(TRIES if at_level(rule.chance, 1) < 100 else 1)
    assert any(
        after_rule(field, rule, seed, is_held=True) != after_rule(field, rule, seed, is_held=False)
        for seed in seeds
    )


@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize("name", SHOWN_BY)
def test_each_stat_changes_a_fight_by_the_least_that_a_relic_gives(name, field):
    given = [at_level(it.stats[name], 1) for it in RELICS.values() if name in it.stats]
    outcomes = []
    for amount in (0, min(given, key=abs, default=50)):
        fight = staged(field, relic(**{name: amount}), 0, health=50)
        for step in SHOWN_BY[name]:
            step(fight)
        outcomes.append(seen(fight))
    assert outcomes[0] != outcomes[1]


@pytest.mark.parametrize("field", FIELDS)
def test_luck_rolls_a_failed_chance_again(field):
    coin, gains = {"on": "beat", "chance": 50, "do": "gold"}, []
    for luck in (0, 1):
        fight = Fight(field, tables=relic(coin, luck=luck))
        fight.pass_beats(200)
        gains.append(fight.run.hero.gold)
    assert gains == [pytest.approx(100, abs=20), pytest.approx(150, abs=20)]


@pytest.mark.parametrize("field", FIELDS)
def test_buildings_deal_more_with_their_stat(field):
    fight = staged(field, relic(buildings=50), 0, by="tower")
    if field == "raid":
        for _ in range(30):
            fight.apply("tick")
    else:
        fight.be_attacked()
    assert fight.game.state.tally.dealt["tower"] == 6


@pytest.mark.parametrize("field", FIELDS)
def test_soldiers_who_always_evade_are_never_hurt(field):
    healths = []
    for chance in (0, 100):
        slow = {"rules": {"soldier": {"speed": 0.01}}}
        fight = Fight(field, tables=relic(soldiers_evade=chance, armour=9) | slow)
        fight.do(Effect(do="recruit"))
        for _ in range(6):
            for ally in fight.game.state.raid.allies if field == "raid" else ():
                ally.x, ally.y = fight.run.field.hero.x, fight.run.field.hero.y
            fight.be_attacked()
        healths.append(fight.game.view()["hero"]["soldiers"])
    assert healths[0] != healths[1] == [16]


def test_a_block_happens_on_the_road():
    fight = Fight("road", tables=relic(block=100))
    fight.be_attacked()
    assert fight.run.health == 100


@pytest.mark.parametrize("field", FIELDS)
def test_a_village_can_refill_a_flask(field):
    game = first_day(relic({"on": "visit", "by": "village", "do": "flask"}))
    game.state.hero.flasks = 0
    place(game, "village", game.state.land.road[1])
    if field == "road":
        game.apply({"type": "advance"})
    elif (fight := Fight(field, game=game)).field == "raid":
        arena = fight.run.field
        arena.hero.x, arena.hero.y = arena.sites[0][1]
        for _ in range(4):
            fight.apply("tick")
    assert game.state.hero.flasks == 1


def test_at_most_a_quarter_of_the_relics_only_add_to_a_number():
    assert sum(not spec.rules for spec in RELICS.values()) <= len(RELICS) / 4
