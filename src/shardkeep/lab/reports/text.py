"""The summary in a terminal."""

from collections.abc import Iterator

from rich.cells import cell_len

from shardkeep.engine.user_text import printable
from shardkeep.lab.analysis.findings import Findings
from shardkeep.lab.reports import sentences, tables
from shardkeep.lab.reports.formatting import command_to_watch


def as_text(findings: Findings) -> str:
    return "\n\n".join("\n".join(lines) for lines in _paragraphs(findings))


def _paragraphs(findings: Findings) -> Iterator[list[str]]:
    batch, tally = findings.batch, findings.tally
    yield [
        ", ".join([batch.campaign, *sentences.setting(batch, printable)]),
        *filter(None, [sentences.headline(findings), sentences.verdict(findings)]),
        *sentences.caveats(findings, printable),
    ]
    if batch.changes:
        yield ["Modded values", *(f"  {printable(line)}" for line in batch.changes)]
    if not tally.runs:
        return
    yield _laid_out(tables.outcomes(findings))
    if findings.comparison:
        yield _laid_out(tables.differences(tally, findings.comparison))
    if batch.new_entries:
        yield [*_laid_out(tables.new_entries(findings)), findings.new_entries.meaning]
    if tally.measures:
        yield _laid_out(tables.measures(tally))
        causes = tables.causes(findings)
        yield _laid_out(causes) if causes.rows else ["There were no defeats."]
    if batch.pickable:
        yield from map(_laid_out, tables.picks(findings))
        yield [sentences.PICKS]
    if notable_runs := list(findings.notable_runs):
        lines = ["Runs to watch"]
        for run in notable_runs:
            lines.append(f"  {sentences.describe_run(run, printable)}")
            lines.append(f"    {command_to_watch(findings.request, run.result['seed'])}")
        yield lines


def _laid_out(table: tables.Table) -> list[str]:
    """Plain columns that never wrap or colour, so the text is the same wherever it goes."""
    rows = [table.heads, *([f"  {printable(name)}", *cells] for name, *cells in table.rows)]
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([name + " " * (first - cell_len(name)), *map(str.rjust, cells, widths)])
        for name, *cells in rows
    ]
