"""The Codex's pages for Keeper."""
