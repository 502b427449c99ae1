"""Visual effects: when each part of a look shows, and how its shape is painted."""
