"""Keeper: turn-based battles up the stair. K-numbers cite docs/keeper-rules.md."""
