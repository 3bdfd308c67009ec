"""The small behaviours that content names. A class `BurnsItself` is named `burns_itself`."""
