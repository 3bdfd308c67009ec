"""What the history says of a run."""

from shardkeep.campaigns import built_in_words
from shardkeep.campaigns.story import story
from shardkeep.engine.content.files import MEGABYTE
from shardkeep.engine.core.campaign import FROM_FILE
from shardkeep.playthrough.history import PastRun
from shardkeep.storage.replay_archive import BUDGET
from shardkeep.text import DOT, Plural, listed, tr, tr_later, world_words
from shardkeep.text.runs import hero_and_rank, mode_name

FIGURES: dict[str, str | Plural] = {
    "score": Plural("{count} point", "{count} points"),
    "cycles": Plural("{count} cycle", "{count} cycles"),
    "experience": tr_later("{count} XP"),
    "level": tr_later("Level {count}"),
    "stages": Plural("{count} stage", "{count} stages"),
    "stage": tr_later("Stage {count}"),
    "battles": Plural("{count} battle", "{count} battles"),
}


def title(past: PastRun) -> str:
    return DOT.join(filter(None, (_place(past), _progress(past))))


def details(past: PastRun) -> str:
    run, day = past.run, past.daily()
    mode = tr("Daily of {day}", day=day) if day else mode_name(run.mode)
    seed, mods = str(run.seed), listed(run.mods)
    if mods:
        start = tr("{mode}, seed {seed}, with {mods}", mode=mode, seed=seed, mods=mods)
    else:
        start = tr("{mode}, seed {seed}", mode=mode, seed=seed)
    return DOT.join((f"{past.when.astimezone():%Y-%m-%d %H:%M}", start))


def no_replay(past: PastRun) -> str:
    if past.save:
        return tr("Nothing of this run has been recorded yet.")
    if not past.run.tag:
        return tr("This run is from before the history kept replays.")
    return tr("Its replay is gone: only the newest {size} MB are kept.", size=BUDGET // MEGABYTE)


def _place(past: PastRun) -> str:
    run = past.run
    if run.world_id.startswith(FROM_FILE):
        return world_words(run.world_name) or tr("A world from a file")
    name = built_in_words(run.world_id).get("name", run.world_name)
    return world_words(name) or story().name(run.campaign)


def _progress(past: PastRun) -> str:
    figures = past.run.summary.figures
    if past.save and not figures:
        return past.save.caption.removesuffix(f"{DOT}{_place(past)}")
    numbers = {name: value for name, value in figures.items() if isinstance(value, int | float)}
    words = [tr(text, count=numbers[name]) for name, text in FIGURES.items() if name in numbers]
    if "seconds" in numbers:
        words.append(tr("{minutes} min", minutes=round(numbers["seconds"] / 60)))
    return listed(filter(None, (hero_and_rank(past.run.choices), *words)))
