"""What tools/balance.py measures: one module for each campaign, and what they share."""
