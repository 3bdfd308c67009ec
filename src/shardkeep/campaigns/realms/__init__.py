"""Realms: a real-time action RPG across three regions (docs/realms-rules.md)."""
