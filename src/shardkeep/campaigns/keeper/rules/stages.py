"""The climb: starting a battle, ending it, and coming home (K3, K21, K22, K26, K32, K34)."""

from msgspec.structs import replace

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.commands import Challenge, Fight
from shardkeep.campaigns.keeper.rules import shop
from shardkeep.campaigns.keeper.rules.health import full_health
from shardkeep.campaigns.keeper.rules.spawning import (
    add_enemy,
    draw_party,
    make_enemy,
    members,
    restore_party,
)
from shardkeep.campaigns.keeper.rules.stats import bare_stats, percent_of
from shardkeep.campaigns.keeper.rules.turns import begin_turn
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Battle, BattleEnd, Defeats, News, Report, Source
from shardkeep.engine.core.messages import Refusal, refuse

UNSCALED = 1  # the stage at which an enemy has its listed numbers
FLIGHT = Source("flight")


def stages_to_boss(run: Run) -> int:
    return -run.state.stage % run.rules.bosses.every


def move_to_next_location(run: Run, fought_in: str | None = None) -> None:
    """Move on to a different location, with a fresh stock and party (K3, K4, K21)."""
    state, locations = run.state, list(run.tables.locations)
    left = () if run.rules.travel.may_repeat_location else (state.location, fought_in)
    state.location = run.dice.pick([kind for kind in locations if kind not in left] or locations)
    state.party = []
    shop.restock(run)
    if stages_to_boss(run) == 0 and state.next_boss is None:
        shards = run.tables.shards
        wanted = [shards[kind].boss for kind in shop.missing_shards(run)]
        unbeaten = [boss for boss in wanted if boss not in state.beaten]
        state.next_boss = run.dice.pick(unbeaten or wanted or [s.boss for s in shards.values()])


def why_not_fight(run: Run, command: Fight) -> Refusal | None:
    return shop.IN_BATTLE if run.state.battle else None


def fight(run: Run, command: Fight) -> None:
    state = run.state
    battle = open_battle(run, state.location)
    battle.boss = state.next_boss if stages_to_boss(run) == 0 else None
    battle.is_rematch = bool(state.party)
    restore_party(run)
    if not battle.boss:
        draw_party(run)
    elif not battle.enemies:
        add_enemy(run, make_enemy(run, battle.boss, state.stage))
    if len(state.party) != len(battle.enemies):
        state.party = members(battle.enemies)
    battle.party_ids = [enemy.id for enemy in battle.enemies]
    begin_turn(run)


def why_not_challenge(run: Run, command: Challenge) -> Refusal | None:
    if run.state.battle:
        return shop.IN_BATTLE
    if run.state.won_on_stage is not None:
        return refuse("keeper_beaten")
    if shop.missing_shards(run):
        have, need = len(run.state.shards), len(run.tables.shards)
        return refuse("too_few_shards", need=need, have=have)
    return None


def challenge(run: Run, command: Challenge) -> None:
    keeper = run.rules.keeper
    open_battle(run, keeper.location).act = 1
    add_enemy(run, make_enemy(run, keeper.enemy, UNSCALED))
    begin_turn(run)


def open_battle(run: Run, location: str) -> Battle:
    battle = Battle(location, list(run.state.items))
    run.enter(battle)
    run.state.trades, run.state.wounds = [], []
    battle.health = battle.max_health = full_health(run)
    run.emit(events.BattleStarted(location))
    return battle


def advance_battle(run: Run) -> None:
    """After a command in battle: end it if it is decided, or open the Keeper's next stage."""
    battle = run.battle
    if not battle.health:
        end_battle(run, "defeat")
    elif not battle.enemies:
        end_battle(run, "victory")
    else:
        if battle.turn == 0:
            begin_turn(run)
        if run.state.encounter and run.state.encounter.is_out_of_time:
            end_battle(run, "time")


def end_battle(run: Run, end: BattleEnd) -> None:
    state, battle = run.state, run.battle
    killer = battle.killer if end == "defeat" else None
    if state.won_on_stage is None:
        state.tally.battles += 1
        if end in ("defeat", "fled"):
            _count_defeat(run, killer or FLIGHT)
    if shop.is_repeat(run) and battle.coins_won:
        shop.add_news(run, News("little_pay", amount=run.rules.wild.repeat_coins))
    if end == "defeat":
        _pay_consolation(run, battle)
    if end == "victory":
        _reward(run, battle)
    elif end in ("defeat", "fled"):
        _count_setback(run)
    state.battle, state.report = None, Report(end, killer, battle.coins_won, battle.news)
    run.emit(events.BattleEnded(end, killer))
    if state.encounter:
        state.encounter.health = battle.health
        return
    if end == "victory" and battle.act:
        state.won_on_stage = state.stage
        run.emit(events.Ended("won"))
    if end == "fled" and not run.rules.travel.moves_on_after_fleeing:
        _keep_party(run, battle)
    else:
        move_to_next_location(run, battle.location)


def _count_defeat(run: Run, killer: Source) -> None:
    for defeats in run.state.tally.defeats:
        if defeats.killer == killer:
            defeats.count += 1
            return
    run.state.tally.defeats.append(Defeats(killer, 1))


def _keep_party(run: Run, battle: Battle) -> None:
    """Fleeing keeps the location, the stock and the party (K14)."""
    state = run.state
    if battle.boss and stages_to_boss(run):  # a stage was lost, and the boss waits on his own
        state.party = []
    elif not (state.party or battle.boss or battle.act):  # a save of format 1 lists no party
        state.party = members([enemy for enemy in battle.enemies if not enemy.is_summoned])
    elif len(battle.party_ids) == len(state.party):
        for slot, enemy_id in enumerate(battle.party_ids):
            if run.find_enemy(enemy_id) is None:
                state.party[slot] = replace(state.party[slot], has_paid=True)


def defeats_to_fall(run: Run) -> int | None:
    """How many more in a row cost a stage, or None if this battle puts none at stake (K34)."""
    state, wild = run.state, run.rules.wild
    is_at_stake = run.mode.loses_stages and wild.stages_lost and state.stage > state.checkpoint
    if run.battle.act or not is_at_stake:
        return None
    return max(1, wild.defeats_to_fall - state.setbacks)


def _count_setback(run: Run) -> None:
    state, left = run.state, defeats_to_fall(run)
    if left == 1:
        state.stage = max(state.checkpoint, state.stage - run.rules.wild.stages_lost)
        state.setbacks = 0
        shop.add_news(run, News("fell", amount=state.stage))
    elif left:
        state.setbacks += 1
        shop.add_news(run, News("may_fall", amount=left - 1))


def _pay_consolation(run: Run, battle: Battle) -> None:
    """A wounded boss sheds some coins, or a player too weak for it could never grow."""
    for boss in (enemy for enemy in battle.enemies if enemy.kind == battle.boss):
        purse = percent_of(boss.coins, run.rules.bosses.consolation)
        shop.gain_coins(run, purse * (boss.max_health - boss.health) // boss.max_health)


def _reward(run: Run, battle: Battle) -> None:
    state = run.state
    state.items += battle.prizes
    if battle.act:
        return
    if battle.boss:
        _reward_boss(run, battle.boss)
    if state.encounter:  # it is no step on the stair
        return
    shop.change_spare_tokens(run)
    if state.stage > state.level:
        before, state.level = bare_stats(run), state.stage
        gains = bare_stats(run).plus(before, -1)
        shop.add_news(run, News("level", amount=state.level, gains=gains[:]))
    state.stage, state.setbacks = state.stage + 1, 0


def _reward_boss(run: Run, boss: str) -> None:
    """A boss pays tokens, and may drop its shard (K22)."""
    state, rules = run.state, run.rules.bosses
    state.tokens += rules.tokens
    run.emit(events.Gained("tokens", rules.tokens))
    shop.add_news(run, News("tokens", amount=rules.tokens))
    is_owed = not state.shards and state.stage >= rules.first_shard_certain_from
    for kind in shop.missing_shards(run):
        if run.tables.shards[kind].boss != boss:
            continue
        if is_owed or run.dice.chance(rules.shard_chance):
            shop.gain_shard(run, kind)
        else:
            shop.add_news(run, News("shard_for_sale" if state.shards else "shard_missed", kind))
    if boss not in state.beaten:
        state.beaten.append(boss)
    state.next_boss, state.checkpoint = None, state.stage + 1
