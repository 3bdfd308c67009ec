"""Turns Realms's ids and numbers into words."""
