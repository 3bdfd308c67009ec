"""Keeper's bots. They decide from the view alone, as a player does."""
