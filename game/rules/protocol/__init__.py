"""What goes into a battle and what comes out of it, as plain data: commands and events."""
