"""The Codex's pages for Realms."""
