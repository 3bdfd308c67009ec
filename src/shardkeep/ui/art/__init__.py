"""Turns drawings and shapes into finished pixels."""
