"""Saga's pages of the Codex."""

from collections.abc import Iterable, Iterator

from shardkeep.engine.core.codex import Subject
from shardkeep.saga.codex import KEYWORDS
from shardkeep.saga.content.derived import dwellers
from shardkeep.saga.content.schema import (
    TOP_LEVEL,
    Ability,
    Described,
    Lair,
    Levels,
    Move,
    Power,
    at_level,
)
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.game import SagaGame
from shardkeep.saga.state import Held
from shardkeep.saga.text.captions import move_note
from shardkeep.saga.text.descriptions import describe, numbers_of, numeral
from shardkeep.saga.text.keywords import glossary, keywords_of
from shardkeep.text import all_of, fill, number, tr, tr_count, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.journal.codex.pages import Drawing, Page, PageSource, StatRow
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.saga.colours import family_colours
from shardkeep.ui.saga.hud.statuses import ICONS

LEVELS = range(1, TOP_LEVEL + 1)
UNKNOWN = "???"
RARITIES = {"common": tr_later("Common"), "rare": tr_later("Rare"), "cursed": tr_later("Cursed")}
RANKS = {"lesser": tr_later("Creature"), "chief": tr_later("Chief"), "boss": tr_later("Boss")}
RANK_BADGES = {"chief": "crown", "boss": "skull"}
KEYWORD_ICONS: dict[str, str] = {str(status): icon for status, icon in ICONS.items()} | {
    "evade": "dodging",
    "overkill": "shattering",
    "soldiers": "soldier",
    "beat": "hourglass",
    "near": "target",
    "might": "fist",
}


class SagaPages(PageSource):
    game: SagaGame

    def drawing(self, subject: Subject) -> Drawing:
        run, kind = self.game.run, subject.kind
        match subject.table:
            case "weapons":
                return Drawing(item_sprite(weapon_look(run.content, Held(kind))))
            case "creatures":
                return Drawing(kind, badge=RANK_BADGES.get(run.tables.creatures[kind].rank))
            case "recipes":
                return Drawing(kind, badge="scroll")
            case "relics":
                relic = run.tables.relics[kind]
                badge = "skull" if relic.rarity == "cursed" else None
                colour, other = family_colours(run.tables, relic.families)
                return Drawing(
                    kind, badge=badge, colour=colour if colour == other else palette.WHITE
                )
        return Drawing(KEYWORD_ICONS.get(kind, "codex") if subject.table == KEYWORDS else kind)

    def page(self, subject: Subject) -> Page:
        write = {
            "relics": self._relic,
            "cards": self._card,
            "recipes": self._recipe,
            "creatures": self._creature,
            "weapons": self._weapon,
            "shards": self._shard,
            "wares": self._ware,
            KEYWORDS: self._keyword,
        }
        return write[subject.table](subject.kind)

    def clues(self, subject: Subject) -> list[str]:
        if subject.table == "relics":
            return list(self._where_found(subject.kind))
        if subject.table == "recipes":
            first, _ = self.game.run.tables.recipes[subject.kind].needs
            words = tr(
                "A recipe: {card} needs the right neighbour.", card=self._name("cards", first)
            )
            return [words, tr("Its page is written when you build it.")]
        return []

    def _name(self, table: str, kind: str) -> str:
        """The name of a subject on another page, which stays hidden until it is met."""
        spec = getattr(self.game.run.tables, table)[kind]
        return str(spec.name) if self.has_seen(table, kind) else UNKNOWN

    def _names(self, table: str, kinds: Iterable[str]) -> str:
        return all_of(self._name(table, kind) for kind in dict.fromkeys(kinds))

    def _effects(self, spec: Ability) -> list[str]:
        if describe(spec) == describe(spec, TOP_LEVEL):
            return list(filter(None, [describe(spec)]))
        return [_term("/".join(map(numeral, LEVELS)), _at_each_level(spec))]

    def _keywords(self, spec: Ability | Power) -> list[str]:
        return [_term(*keyword) for keyword in keywords_of(self.game.run.rules, spec)[:1]]

    def _relic(self, kind: str) -> Page:
        tables = self.game.run.tables
        relic = tables.relics[kind]
        sort = tr("Duo") if len(relic.families) > 1 else tr(RARITIES[relic.rarity])
        category = sort if relic.families else tr("A hero's own")
        lines = [*self._effects(relic), *self._where_found(kind), *self._keywords(relic)]
        stat_rows = [StatRow(it, tr("Family"), tables.families[it].name) for it in relic.families]
        return Page(relic.name, category, stat_rows, lines)

    def _where_found(self, kind: str) -> Iterator[str]:
        tables = self.game.run.tables
        families = [tables.families[it] for it in tables.relics[kind].families]
        if len(families) == 1:
            family = families[0]
            yield tr(
                "It is a prize of {family} lairs. {about}", family=family.name, about=family.about
            )
        elif families:
            yield tr(
                "A duo of {one} and {other}. Raid a lair of each, side by side, or slay a chief of "
                "one at the Gate beside the boss of the other.",
                one=families[0].name,
                other=families[1].name,
            )
        for hero in (hero for hero in tables.heroes.values() if hero.relic == kind):
            yield tr("The {hero} starts with it.", hero=hero.name)

    def _card(self, kind: str) -> Page:
        tables = self.game.run.tables
        card, lines = tables.cards[kind], self._effects(tables.cards[kind])
        category = tr("On the road") if card.stands_on == "road" else tr("Beside the road")
        if card.lair:
            category, lines = tr("Lair"), [*self._lair_lines(card.lair), *lines]
        if card.rouse:
            effect = _at_each_level(card.rouse)
            lines.append(tr("Roused: {effect}", effect=effect))
        for name, recipe in tables.recipes.items():
            if kind in recipe.needs and self.has_seen("recipes", name):
                other = self._name("cards", recipe.needs[recipe.needs[0] == kind])
                lines.append(tr("Beside your {other}: {recipe}.", other=other, recipe=recipe.name))
        for hero in (hero for hero in tables.heroes.values() if hero.card == kind):
            lines.append(tr("Only the {hero} is dealt it.", hero=hero.name))
        lines += self._keywords(card)
        return Page(card.name, category, [], lines, self._tiers() if card.lair else ())

    def _lair_lines(self, lair: Lair) -> Iterator[str]:
        if lair.family:
            family = self.game.run.tables.families[lair.family]
            yield tr("Prize: one {family} relic.", family=family.name)
        else:
            yield tr("Prize: a better weapon.")
        if lair.raid and lair.raid.text:
            yield tr("{word}: {meaning}", word=lair.raid.name, meaning=_at_each_level(lair.raid))
        yield tr("Its creatures: {names}.", names=self._names("creatures", lair.creatures))
        yield tr("Its chief: {name}.", name=self._name("creatures", lair.chief))

    def _tiers(self) -> list[tuple[str, ...]]:
        day, waves = self.game.run.rules.day, self.game.run.rules.raid.waves
        rows = [
            (
                numeral(tier),
                number(at_level(day.creatures, tier)),
                f"{at_level(day.tier_power, tier)}%",
                number(len(waves[tier - 1])),
            )
            for tier in LEVELS
        ]
        return [(tr("Tier"), tr("Each lap"), tr("Strength"), tr("Waves")), *rows]

    def _recipe(self, kind: str) -> Page:
        recipe = self.game.run.tables.recipes[kind]
        first, second = (self._name("cards", card) for card in recipe.needs)
        made = tr("Your {first} becomes it, beside your {second}.", first=first, second=second)
        lines = [made, *self._effects(recipe), *self._keywords(recipe)]
        return Page(recipe.name, tr("Recipe"), [], lines)

    def _creature(self, kind: str) -> Page:
        """A creature's page, with its base numbers, which acts and its lair's tier raise."""
        tables = self.game.run.tables
        spec, lines = tables.creatures[kind], self._effects(tables.creatures[kind])
        stat_rows = [
            StatRow("heart", tr("Health"), number(spec.health)),
            StatRow("sword", tr("Damage"), number(spec.damage)),
        ]
        if spec.gate.moves:
            lines.append(
                tr("At the Gate, in turn: {moves}", moves=_cycle(spec.gate.moves, spec.damage))
            )
        if spec.gate.later_moves:
            moves = _cycle(spec.gate.later_moves, spec.damage)
            lines.append(tr("Below half health: {moves}", moves=moves))
        lairs = {card: it.lair for card, it in tables.cards.items() if it.lair}
        if homes := [card for card, it in lairs.items() if kind in dwellers(it)]:
            lines.append(tr("Its lair: {names}.", names=self._names("cards", homes)))
        for act in tables.acts.values():
            if kind in (act.roamer, act.intruder, act.brute):
                lines.append(tr("It comes onto the road in {place}.", place=act.name))
        for shard in (shard for shard in tables.shards.values() if shard.boss == kind):
            lines.append(tr("Its shard gives you {power}.", power=shard.name))
        lines.append(tr("Its numbers grow from act to act, and with the tier of any lair."))
        return Page(spec.name, tr(RANKS[spec.rank]), stat_rows, lines)

    def _weapon(self, kind: str) -> Page:
        run = self.game.run
        weapon, bonus = run.tables.weapons[kind], run.rules.hero.grade_bonus
        stat_rows = [
            StatRow("sword", tr("Might"), f"{weapon.power}%"),
            StatRow("portal", tr("In a raid"), f"{weapon.raid.power}%"),
        ]
        lines = [
            *self._effects(weapon),
            _term(weapon.special.name, describe(weapon.special)),
            _returns(weapon.special),
            tr("Each grade above the first adds {bonus}% to its damage.", bonus=bonus),
        ]
        return Page(weapon.name, tr("Weapon"), stat_rows, lines)

    def _shard(self, kind: str) -> Page:
        shard = self.game.run.tables.shards[kind]
        holder = tr("It is won from {boss}.", boss=self._name("creatures", shard.boss))
        return Page(shard.name, tr("Shard"), [], [describe(shard), _returns(shard), holder])

    def _ware(self, kind: str) -> Page:
        ware = self.game.run.tables.wares[kind]
        lines = [describe(ware), tr("The trader sells it at dawn, and it takes no slot.")]
        return Page(
            ware.name, tr("Ware"), [StatRow("coin", tr("Price"), number(ware.price))], lines
        )

    def _keyword(self, word: str) -> Page:
        tables = self.game.run.tables
        keyword = glossary(tables.rules)[word]
        met = (relic for kind, relic in tables.relics.items() if self.has_seen("relics", kind))
        lines = [keyword.meaning]
        if users := [relic.name for relic in met if keyword in keywords_of(tables.rules, relic)]:
            lines.append(tr("The relics that use it: {names}.", names=all_of(users)))
        return Page(keyword.name, tr("Keyword"), [], lines)


def _at_each_level(spec: Described) -> str:
    """An entry's sentence, with each level's numbers, as in 2/3/4."""
    return fill(spec.text, **{name: _each_level(it) for name, it in numbers_of(spec).items()})


def _each_level(levels: Levels) -> str:
    amounts = [number(abs(at_level(levels, level))) for level in LEVELS]
    return amounts[0] if len(set(amounts)) == 1 else "/".join(amounts)


def _term(word: str, meaning: str) -> str:
    return tr("{word}: {meaning}", word=word, meaning=meaning)


def _cycle(moves: Iterable[Move], damage: int) -> str:
    return "".join(f"\n{move_note(move, damage).text}" for move in moves)


def _returns(power: Power) -> str:
    return tr_count(
        "It returns after {count} beat.", "It returns after {count} beats.", power.cooldown
    )


PAGE_SOURCE = SagaPages
