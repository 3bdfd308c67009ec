"""Saga: one run through all three kinds of play, on the campaigns' own rules."""
