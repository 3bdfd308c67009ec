"""Turns the player's input, and real time, into Realms's commands."""
