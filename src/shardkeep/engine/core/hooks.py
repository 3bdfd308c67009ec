"""Lets a game that hosts a campaign's fights take part in every attack."""


class CombatHooks:
    """A run has none unless its host gives it some. Ids are the campaign's, and the hero's is 0."""

    def adjust_damage(self, source: int, target: int, amount: int) -> int | None:
        """The whole points that an attack is about to deal; `None` if it is turned aside."""
        return amount

    def after_attack(self) -> None:
        """The attack is over, and the host may now change the fight."""
