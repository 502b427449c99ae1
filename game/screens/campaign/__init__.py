"""The campaign's screens: the floor, the story, rewards, the party's menus and the ending."""
