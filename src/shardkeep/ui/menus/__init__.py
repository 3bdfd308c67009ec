"""The screens that the campaigns share."""
