"""Turns Realms' ids into words: names, refusals, objectives and descriptions."""
