"""Batch simulation with its reports, and the Gymnasium environments."""
