"""The Codex's pages for Loop."""
