"""Saga's lobby, ending and pages of the Codex."""
