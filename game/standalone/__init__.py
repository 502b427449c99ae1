"""`foretold export --app`: the game, its packs and a Python of its own in one folder, by way of PyInstaller."""
