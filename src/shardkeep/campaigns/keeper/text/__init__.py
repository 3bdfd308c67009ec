"""Turns Keeper's ids and numbers into words."""
