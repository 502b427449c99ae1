"""How much a map may ask for, so that no file can hang the game or fill the memory."""

from game.files.images import LONGEST_SIDE

FILE_BYTES = 4 * 2**20
XML_BYTES = 16 * 2**20  # A map with its tilesets, and each template as often as it is used.
NESTING = 32
SIDE_IN_TILES = 512
SMALLEST_TILE = 8
LAYERS = 128
CELLS = 8 * SIDE_IN_TILES**2
OBJECTS = 10_000
TILESETS = 128
FRAMES = 50_000  # Different tiles in use, counted for each frame, flip and layer.
IMAGE_SIDE = LONGEST_SIDE
IMAGE_PIXELS = 2 * IMAGE_SIDE**2
OVERDRAW = 64
DISTANCE = 2**21  # Keeps every sum of positions inside the 32-bit integers that pygame draws with.
EXPORT_PIXELS = 8192**2
PARALLAX = 16
SCREEN = 640, 360  # The most of a map that the game shows at once.
