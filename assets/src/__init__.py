"""The programs that make every picture, font and sound in assets/."""
