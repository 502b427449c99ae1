"""Playing a battle: the menus that turn presses into commands, and the screens that open over the fight."""
