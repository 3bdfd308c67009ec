"""What `shardkeep check` asks of Saga about a mod."""

from collections import Counter
from collections.abc import Iterator

from shardkeep.campaigns.achievements import achievements_in
from shardkeep.campaigns.loop.commands import Build
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.core.inspector import Drawing, Inspector
from shardkeep.engine.errors import unknown
from shardkeep.saga.campaign import CAMPAIGN
from shardkeep.saga.checks.content import SOURCE_TABLES
from shardkeep.saga.combat import stats
from shardkeep.saga.combat.synergy import effects_of
from shardkeep.saga.content.derived import dwellers
from shardkeep.saga.content.loading import NAME, audit_content
from shardkeep.saga.content.schema import TOP_LEVEL, Tables
from shardkeep.saga.fields.road import hold_weapon
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import acts, arrivals, building, line_up, night, offers, picking, raids
from shardkeep.saga.run import Run
from shardkeep.saga.state import Arrival, Held, Option
from shardkeep.text import tr

# A weapon is drawn as one of its `looks`.
DRAWN_TABLES = (
    "heroes", "families", "relics", "cards", "recipes", "shards", "creatures", "wares", "ranks",
    "twists",
)  # fmt: skip
PACK = 3  # the creatures that a trial sets on the hero
JUST_AHEAD = 2  # their place on the road


class SagaInspector(Inspector):
    tables = Tables.__struct_fields__
    trial_steps = 500

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        self._tables = audit_content(audit).tables

    def drawings(self) -> Iterator[Drawing]:
        for table in DRAWN_TABLES:
            yield from ((table, kind, kind) for kind in getattr(self._tables, table))

    def flaws(self) -> Iterator[Fault]:
        known = [name.partition(".")[2] for name in achievements_in(NAME)]
        for kind, hero in self._tables.heroes.items():
            if hero.opened_by is not None and hero.opened_by not in known:
                yield "heroes", f"{kind}.opened_by", unknown("achievement", hero.opened_by, known)

    def oddities(self) -> Iterator[Fault]:
        tables, heroes = self._tables, self._tables.heroes.values()
        pairs = Counter(frozenset(it.families) for it in tables.relics.values())
        prizes = {card.lair.family for card in tables.cards.values() if card.lair}
        bosses = {shard.family for shard in tables.shards.values()}
        for kind, relic in tables.relics.items():
            if not relic.families and all(hero.relic != kind for hero in heroes):
                yield (
                    "relics",
                    kind,
                    tr("it never appears; give it a family, or start a hero with it"),
                )
            elif len(relic.families) > 1 and not (
                prizes & {*relic.families} and prizes | bosses >= {*relic.families}
            ):
                yield "relics", kind, tr("it never appears; give each of its families a lair")
            elif len(relic.families) > 1 and pairs[frozenset(relic.families)] > 1:
                yield (
                    "relics",
                    kind,
                    tr("its families have another duo, and the earlier is offered"),
                )
            if not (relic.rules or relic.stats):
                yield "relics", kind, tr("it does nothing; give it `rules` or `stats`")
        for kind, card in tables.cards.items():
            if not card.weight and all(hero.card != kind for hero in heroes):
                yield "cards", kind, tr("it never appears; give it a `weight` above 0")
        first: dict[tuple[str, str], str] = {}
        for kind, recipe in tables.recipes.items():
            if (earlier := first.setdefault(recipe.needs, kind)) != kind:
                remark = tr("it is never made, since {recipe} needs the same cards", recipe=earlier)
                yield "recipes", kind, remark
        met = self._creatures_met()
        for kind in (kind for kind in tables.creatures if kind not in met):
            yield (
                "creatures",
                kind,
                tr("it never appears; put it in a lair, or have another summon it"),
            )

    def _creatures_met(self) -> set[str | None]:
        tables, finale = self._tables, self._tables.rules.finale
        met: set[str | None] = {shard.boss for shard in tables.shards.values()}
        for act in (*tables.acts.values(), *([finale.act] if finale else [])):
            met |= {act.roamer, act.intruder, act.brute}
        if finale:
            met |= {finale.in_the_yard, finale.body, finale.at_the_door}
        for lair in (card.lair for card in tables.cards.values() if card.lair):
            met |= {*dwellers(lair)}
        specs = [spec for table in SOURCE_TABLES for spec in getattr(tables, table).values()]
        specs += [weapon.special for weapon in tables.weapons.values()]
        met |= {effect.creature for spec in specs for effect in effects_of(spec)}
        met |= {it.creature for family in tables.families.values() for it in family.keepers_rules}
        rouses = (card.rouse for card in tables.cards.values() if card.rouse)
        met |= {effect.creature for rouse in rouses for effect in rouse.effects}
        gates = (creature.gate for creature in tables.creatures.values())
        moves = [move for gate in gates for move in (*gate.moves, *gate.later_moves)]
        met |= {it.creature for move in moves if move.stance for it in effects_of(move.stance)}
        return met | {effect.creature for move in moves for effect in move.effects}

    def trial(self, table: str, entry: str, seed: int) -> SagaGame:
        """An even seed starts in a raid, which leads to the Gate, and an odd one on the road."""
        choices: dict[str, int | str] = {"hero": entry} if table == "heroes" else {}
        if table == "ranks":
            choices["rank"] = list(self._tables.ranks).index(entry) + 1
        game = CAMPAIGN.start(seed, None, None, self.mods, choices)
        if not table:
            return game
        run = game.run
        while run.state.offers:
            game.step(game.choices_but_ticks()[0])
        if table == "twists":
            run.state.twists = [entry]
            run = (game := game.clone()).run
        _equip(run, table, entry)
        _start_fight(run, entry if table == "creatures" else run.act.roamer, seed)
        return game


def _equip(run: Run, table: str, entry: str) -> None:
    match table:
        case "relics":
            picking.gain_relic(run, entry, TOP_LEVEL)
        case "cards":
            _place(run, entry)
        case "recipes":
            _place(run, run.tables.recipes[entry].needs[0], entry)
        case "weapons":
            run.hero.weapon = Held(entry)
            hold_weapon(run)
            run.refit()
        case "shards":
            run.hero.shards.append(entry)
        case "wares":
            offers.open_offer(run, "trade", [Option("ware", entry), offers.LEAVE])


def _place(run: Run, kind: str, recipe: str | None = None) -> None:
    """Build a card as near to the Castle as it fits, where all three kinds of fight happen."""
    castle, cells = run.state.land.road[0], building.legal_cells(run, kind)
    if not cells:
        return
    picking.gain_card(run, kind)
    cell = min(cells, key=lambda it: max(abs(it[0] - castle[0]), abs(it[1] - castle[1])))
    building.build(run, Build(run.road.hero.hand[-1].id, *cell))
    if recipe:
        run.road.board.building_at[cell].kind = recipe
        run.road.board = run.road.board.with_buildings(run.state.road.buildings)


def _start_fight(run: Run, kind: str, seed: int) -> None:
    creature = run.tables.creatures[kind]
    count = PACK if creature.rank == "lesser" else 1
    if seed % 2 and creature.rank == "lesser":
        arrivals.spawn(run, [Arrival(kind, JUST_AHEAD)] * count)
        return
    run.state.road.enemies.clear()
    if seed % 2:
        night.begin(run, [stats.new_fighter(run, kind)])
        return
    acts.STEPS["dusk"](run)
    lair = next(iter(offers.card_weights(run, lairs=True)), None)
    run.state.phase, run.state.raids_left = "day", 0
    if lair and not run.lairs():
        _place(run, lair)
    run.state.road.enemies.clear()
    lairs = [it.id for it in run.lairs()]
    raids.begin(run, run.state.land.road[0], lairs[:1], [[Arrival(kind, line_up.DOORSTEP)] * count])


INSPECTOR = SagaInspector
