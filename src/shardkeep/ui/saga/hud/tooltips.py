"""The tooltips of the HUD. Each explains the keywords that it uses."""

from collections.abc import Iterable

from shardkeep.saga.combat import stats
from shardkeep.saga.rules import rousing, tithed
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.saga.text.captions import Caption, tithe_note
from shardkeep.saga.text.descriptions import describe
from shardkeep.saga.text.keywords import Keyword, glossary
from shardkeep.saga.text.sites import name_of
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import palette
from shardkeep.ui.toolkit.controls import Line, Tip

TONES = {"plain": palette.INK, "good": palette.GOOD, "bad": palette.BAD}


def _keywords(keywords: Iterable[Keyword]) -> list[Line]:
    return [
        Line(tr("{word}: {meaning}", word=name, meaning=meaning), palette.FAINT)
        for name, meaning in keywords
    ]


def caption_tip(words: Caption) -> Tip:
    lines = [Line(words.tag, palette.FAINT), Line(words.text)]
    lines += [Line(note.text, TONES[note.tone]) for note in words.notes]
    return Tip(words.title, lines + _keywords(words.keywords))


def health_tip(run: Run) -> Tip:
    share = run.rules.hero.dawn_heal + run.changes["dawn_heal"]
    words = tr("Wounds last from fight to fight. Dawn heals {share}% of your health.", share=share)
    return Tip(tr("Health"), [Line(words), *_keywords([glossary(run.rules)["guard"]])])


def flask_tip(run: Run) -> Tip:
    words = tr(
        "Each heals you by {heal}. They refill to {most} at dawn.",
        heal=stats.flask_heal(run),
        most=stats.most_flasks(run),
    )
    return Tip(tr("Flasks"), [Line(words), Line(tr("At the Gate, drinking takes an action."))])


def horn_tip(run: Run) -> Tip:
    lines = [
        Line(tr("In a fight, it rouses every building within reach. Once a lap.")),
        Line(tr("First it lures the creatures nearby into the fight, over any traps.")),
        Line(tr("It also sounds once at the Gate, which takes an action.")),
    ]
    if count := len(rousing.lured(run)):
        words = tr_count("{count} creature would come.", "{count} creatures would come.", count)
        lines.append(Line(words, palette.WOUND))
    for building in [] if run.state.raid else rousing.rousable(run):
        rouse = run.content.card_of(building.kind).rouse
        assert rouse
        effect = describe(rouse, run.tier(building.id))
        words = tr("{word}: {meaning}", word=name_of(run, building), meaning=effect)
        lines.append(Line(words, palette.GOOD))
    return Tip(tr("Horn"), lines)


def stat_tip(run: Run, name: str) -> Tip:
    keywords = glossary(run.rules, run.kit(HERO).stats) | {
        "armour": Keyword(
            tr("Armour"), tr("Each blow at you deals this much less, but at least 1.")
        ),
        "gold": Keyword(tr("Gold"), tr("Kills pay it, and the trader takes it at dawn.")),
    }
    lines = [Line(keywords[name].meaning)]
    if name == "soldiers":
        lines.append(Line(tr("You can lead {most}.", most=stats.most_soldiers(run))))
    return Tip(keywords[name].name, lines)


def hour_tip(run: Run) -> Tip:
    lines = (
        tr("Day: walk {laps} laps, and build.", laps=run.rules.day.laps),
        tr("Dusk: raid the lairs that you built, for their relics."),
        tr("Night: face the boss, and the chief of each lair that you spared. Each has a trophy."),
    )
    act = tr("Act {act} of {acts}", act=run.state.act, acts=len(run.tables.acts))
    return Tip(run.act.name if run.is_finale else act, [Line(line) for line in lines])


def tithed_tip(run: Run) -> Tip:
    lines = []
    for held in tithed.keepers_relics(run):
        relic, note = run.tables.relics[held.kind], tithe_note(run, held)
        lines += [Line(relic.name), Line(note.text, TONES[note.tone])]
    return Tip(tr("In the Keeper's hands"), lines)


def handicaps_tip(run: Run) -> Tip:
    rules = (Keyword(it.name, describe(it)) for it in run.handicaps())
    title = tr("Rank {rank}", rank=run.state.rank) if run.state.rank else tr("Twists")
    return Tip(title, [line._replace(colour=palette.INK) for line in _keywords(rules)])
