"""Reads the files that people write: content tables, and the mods laid over them."""
