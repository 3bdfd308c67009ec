"""The report: one HTML page that loads nothing and runs nothing."""

from base64 import b64encode

import fontpkg_lilita_one
from jinja2 import Environment, PackageLoader, StrictUndefined

from shardkeep.engine.release import RELEASE
from shardkeep.engine.user_text import printable
from shardkeep.lab.analysis.findings import Findings
from shardkeep.lab.reports import charts, sentences, tables
from shardkeep.lab.reports.formatting import command_to_watch, isolated

HEADING_FONT = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"


def as_page(findings: Findings) -> str:
    templates = Environment(
        loader=PackageLoader(__name__.rpartition(".")[0], "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html.jinja").render(
        findings=findings,
        varying=_varying_measures(findings),
        sentences=sentences,
        tables=tables,
        charts=charts,
        command_to_watch=command_to_watch,
        isolated=isolated,
        printable=printable,
        release=RELEASE,
        font=b64encode(HEADING_FONT.read_bytes()).decode(),
    )


def _varying_measures(findings: Findings) -> list[str]:
    """The measures that vary, and so are worth a chart; or else just the run length."""
    tallies = findings.tallies.values()
    if not all(tally.measures for tally in tallies):  # every run crashed
        return []
    return [
        name
        for name in findings.tally.measures
        if len({value for tally in tallies for value in tally.measures[name].times}) > 1
    ] or ["steps"]
