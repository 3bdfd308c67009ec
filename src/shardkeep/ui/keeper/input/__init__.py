"""Turns the player's input, and real time, into Keeper's commands."""
