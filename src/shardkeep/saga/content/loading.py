"""Loads Saga's content, and checks that it holds together."""

from pathlib import Path

from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.loading import Loader, audit_tables
from shardkeep.saga.checks.content import faults, references
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.schema import Tables

NAME = "saga"
REMOVABLE = ("heroes", "relics", "cards", "recipes", "weapons", "wares", "ranks", "twists")


def audit_content(audit: Audit) -> Content:
    content = Content(audit_tables(Tables, Path(__file__).parent, audit, REMOVABLE))
    audit.check_references(references(content))
    audit.check(faults(content))
    return content


saga_content = Loader(NAME, audit_content)
