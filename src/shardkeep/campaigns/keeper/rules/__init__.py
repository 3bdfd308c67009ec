"""The rules of Keeper, one topic to a module. None names an enemy, item or location."""
