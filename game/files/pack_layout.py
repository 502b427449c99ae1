"""What makes a folder a pack, and where in it the game looks."""

MANIFEST = "game.toml"
TOP_LEVEL = ("content", "assets", MANIFEST)
ASSET_FOLDERS = ("fonts", "icons", "music", "props", "sounds", "sprites", "tiles", "ui", "walkers")
# The kinds of file that the game reads. A pack may link to others, such as the originals of its art.
SUFFIXES = (".toml", ".tmx", ".tsx", ".tx", ".png", ".json", ".ogg", ".ttf")

NOT_A_PACK = f"not a pack, since it has no content folder, assets folder or {MANIFEST}"
