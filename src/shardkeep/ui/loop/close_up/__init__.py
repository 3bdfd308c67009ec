"""The close-up that shows a battle large, over the map."""
