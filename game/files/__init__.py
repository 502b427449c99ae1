"""Where files are, how they are written safely, and the error for one that cannot be used."""
