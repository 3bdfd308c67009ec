"""Checks of Saga's content, saves and mods."""
