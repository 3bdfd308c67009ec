"""Turns Loop's ids and numbers into words."""
