"""The hero's build at work: stats, triggers, damage and effects, the same in every phase."""
