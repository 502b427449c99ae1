"""The fighters: where they are, what pose they hold, and how they are drawn."""
