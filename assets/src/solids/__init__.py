"""Pixel art from posed solids: model with `shapes`, `put` them in `space`, `render` and write a `sheet`."""
