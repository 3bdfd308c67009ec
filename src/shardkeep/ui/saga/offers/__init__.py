"""The choices that are laid over the scene."""
