"""Saga's TOML tables, their schema and their loader."""
