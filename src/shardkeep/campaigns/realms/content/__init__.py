"""Realms's numbers and names, in TOML, with their schema and their loader."""
