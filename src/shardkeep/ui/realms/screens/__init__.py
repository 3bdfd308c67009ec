"""Realms's lobby, pop-ups, ending and pages of the Codex."""
