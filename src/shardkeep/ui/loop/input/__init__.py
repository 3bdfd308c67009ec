"""Turns the player's input, and real time, into Loop's commands."""
