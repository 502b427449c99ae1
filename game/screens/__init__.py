"""Everything the player looks at, as a stack of screens that return answers."""
