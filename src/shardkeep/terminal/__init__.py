"""Keeper in a terminal. Nothing here imports pygame."""
