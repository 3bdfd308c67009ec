"""The ground that Realms is played on: floors, walls, pits, props and their light."""
