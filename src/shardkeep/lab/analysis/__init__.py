"""Turns results into findings, in memory that does not grow with the number of runs."""
