"""Worlds: the map, goal and options that a game of Loop is played on."""
