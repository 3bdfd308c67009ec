"""The sentences that the terminal and the page both show."""

from collections.abc import Callable, Iterator

from shardkeep.engine.user_text import printable
from shardkeep.lab.analysis.findings import Findings
from shardkeep.lab.analysis.notable_runs import NotableRun
from shardkeep.lab.batch import Batch
from shardkeep.lab.reports.formatting import percent
from shardkeep.lab.runs import defeats_in
from shardkeep.text import tr_count

Quote = Callable[[str], str]  # prepares a name that a mod or a world supplied

PICKS = (
    "A win rate is of the runs that picked it. Longer runs pick more, so that favours whatever "
    "is offered late."
)


def setting(batch: Batch, quote: Quote) -> Iterator[str]:
    if batch.world_name:
        yield f"world {quote(batch.world_name)}"
    yield f"{quote(batch.mode)} mode"
    yield from (f"{name} {quote(str(choice))}" for name, choice in batch.choices.items())
    yield f"{quote(batch.bot) if batch.own_bot else batch.bot} bot"
    yield f"seeds {batch.seeds[0]} to {batch.seeds[-1]}"
    yield from (f"mod {quote(mod.name)}" for mod in batch.mods)


def headline(findings: Findings) -> str:
    tally = findings.tally
    if not tally.runs:
        return "No run finished."
    if tally.crashed == tally.runs:
        return "Every run crashed."
    if not tally.has_endings:
        limit = _steps(findings.batch.max_steps)
        return f"No run was won or lost within {limit}, so the figures show how far they got."
    rate, low, high = map(percent, tally.win_rate)
    return f"Win rate {rate} (95% interval {low} to {high}) in {_runs(tally.runs)}."


def verdict(findings: Findings) -> str | None:
    """What the mods did, in a line."""
    comparison = findings.comparison
    if comparison is None or not findings.tally.runs:
        return None
    if not comparison.changed:
        return "Modding changed no figure of any run."
    moved = [
        f"{'raised' if difference.estimate > 0 else 'lowered'} {name}"
        for name, difference in comparison.means.items()
        if not difference.is_noise
    ]
    if not comparison.win_rate.is_noise:
        rate = comparison.win_rate.estimate
        size = tr_count("{count} point", "{count} points", round(abs(rate) * 100, 1))
        return f"Modding {'raised' if rate > 0 else 'lowered'} the win rate by {size}."
    if moved:
        return f"Modding {', '.join(moved)}. Every other difference is within noise."
    return "Every difference is within noise. More runs would narrow the intervals."


def caveats(findings: Findings, quote: Quote) -> Iterator[str]:
    batch, tally = findings.batch, findings.tally
    yield from notices(findings, quote)
    if batch.why_no_baseline:
        reason = quote(batch.why_no_baseline)
        yield f"There is no comparison, since the game does not start unmodded: {reason}"
    if tally.has_endings and tally.outcomes["unfinished"]:
        yield "Unfinished runs count as not won."
    if findings.first_crash and tally.measures:
        yield "Crashed runs are left out of the medians, means and causes of defeat."


def notices(findings: Findings, quote: Quote = printable) -> Iterator[str]:
    """The caveats that go to standard error when JSON takes the summary's place."""
    batch, renamed = findings.batch, findings.renamed
    if findings.is_interrupted:
        yield interruption(findings)
    for mod in (mod for mod in batch.mods if mod.is_cosmetic):
        ending = "." if batch.is_modded else ", so each seed was played once."
        yield f"The mod {quote(mod.name)} has no tables or worlds for {batch.campaign}{ending}"
    if len(renamed) == 1:
        yield f"The earlier replay was kept as {quote(str(renamed[0]))}."
    elif renamed:
        example = quote(str(min(renamed)))
        yield f"{len(renamed):,} earlier replays were kept under new names, such as {example}."


def interruption(findings: Findings) -> str:
    done = f"{findings.tally.runs:,} of {_runs(len(findings.batch.seeds))}"
    waiting = f"seed {findings.first_missing} is the first that did not finish"
    return f"Interrupted after {done}; {waiting}."


def crash(findings: Findings) -> str | None:
    if findings.first_crash is None:
        return None
    result, is_baseline = findings.first_crash
    crashed = _runs(sum(tally.crashed for tally in findings.tallies.values()))
    which = f"seed {result['seed']}{' unmodded' if is_baseline else ''}"
    when = f"after {_steps(result['steps'])}"
    return f"{crashed} crashed. The first was {which}, {when}:\n{printable(result['error'])}"


def describe_run(run: NotableRun, quote: Quote) -> str:
    result = run.result
    when = f"after {_steps(result['steps'])}"
    defeats = tr_count("{count} defeat", "{count} defeats", run.defeats)
    setbacks = f", with {defeats}" if run.defeats else ""
    match run.kind:
        case "crashed":
            what = f"crashed {when}: {quote(result['error'])}"
        case "lost":
            what = f"lost to {', '.join(map(quote, defeats_in(result)))} {when}"
        case "unfinished":
            what = f"was unfinished {when}{setbacks}"
        case "set back":
            what = f"won {when}{setbacks}"
    if run.is_won_only_unmodded:
        what += "; unmodded, it is won"
    return f"Seed {result['seed']} {what}"


def _steps(count: int) -> str:
    return tr_count("{count} step", "{count} steps", count)


def _runs(count: int) -> str:
    return tr_count("{count} run", "{count} runs", count)
