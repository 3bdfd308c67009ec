"""Saga's words for the player."""
