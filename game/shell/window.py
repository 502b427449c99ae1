"""The window, which shows the canvas at the largest whole scale that fits, with black around it."""

import os

import pygame

from game.files.errors import BadInput
from game.shell.canvas import HEIGHT, SIZE, WIDTH, Point, new_canvas
from game.shell.pygame_check import require_pygame_ce
from game.shell.settings import LARGEST_SCALE, Settings

TITLE = "Foretold"
FIRST_SHARE = 0.85  # Of the desktop's height, for a player who has chosen no size.
TITLE_BAR = 40
READABLE_SCALE = 2  # A desktop that can hold it gets it, even at the cost of the title bar.
_BAND = 60  # Rows of the canvas. It divides the height.


class Window:
    def __init__(self, settings: Settings, title: str = TITLE) -> None:
        require_pygame_ce()
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Or macOS would answer Cmd+Ctrl+F as well as the game, and the two would undo each other.
        os.environ.setdefault("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0")
        try:
            pygame.display.init()
            # With no display SDL quietly picks a driver that shows nothing, and the game would seem to hang.
            if not self.visible and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display was found")
            size = self._size_for(settings.scale)
            self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True, borderless=_too_tall(size))
            self.native.minimum_size = SIZE
            self.native.get_surface()
        except pygame.error as error:
            raise BadInput(
                f"A window cannot be opened: {error}. "
                "`foretold battle ENCOUNTER --headless` and `foretold simulate` need none."
            ) from error
        pygame.key.stop_text_input()  # Or holding a letter brings up the system's accent picker.
        self.canvas = new_canvas()
        self._scale, self._fullscreen = settings.scale, False
        self.apply(settings)

    @property
    def visible(self) -> bool:
        return pygame.display.get_driver() not in ("offscreen", "dummy")

    @staticmethod
    def largest_scale() -> int:
        """The largest window that a desktop has room for."""
        return max(_scale_on(desktop, desktop[1] - TITLE_BAR) for desktop in pygame.display.get_desktop_sizes())

    def scale_for(self, chosen: int | None) -> int:
        """The scale that the window gets for a choice in the settings."""
        if chosen is None:
            desktop = pygame.display.get_desktop_sizes()[0]
            return _scale_on(desktop, round(desktop[1] * FIRST_SHARE))
        return min(chosen, self.largest_scale())

    def apply(self, settings: Settings) -> None:
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            if settings.fullscreen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
        if settings.scale != self._scale and not settings.fullscreen:
            self._scale = settings.scale
            self.native.restore()
            size = self._size_for(settings.scale)
            self.native.borderless, self.native.size = _too_tall(size), size
            self.native.position = pygame.WINDOWPOS_CENTERED

    def picture(self) -> pygame.Rect:
        """Where the canvas goes, in the window's real pixels."""
        whole = self.native.get_surface().get_rect()
        scale = max(1, min(whole.width // WIDTH, whole.height // HEIGHT))
        return pygame.Rect(0, 0, WIDTH * scale, HEIGHT * scale).move_to(center=whole.center)

    def to_canvas(self, position: Point) -> Point:
        """The canvas pixel under the mouse, whose position comes in points, which may be several pixels each."""
        picture = self.picture()
        density = self.native.get_surface().width / self.native.size[0]
        scale = picture.width // WIDTH
        return int((position[0] * density - picture.x) // scale), int((position[1] * density - picture.y) // scale)

    def present(self) -> None:
        surface, picture = self.native.get_surface(), self.picture()
        if picture.size != surface.size:
            _blacken_around(surface, picture)
        if picture.size == SIZE:
            surface.blit(self.canvas, picture)
        elif (surface.get_bitsize(), surface.get_masks()) == (32, self.canvas.get_masks()):
            _enlarge(self.canvas, surface, picture)
        else:
            pygame.transform.scale(self.canvas.convert(surface), picture.size, surface.subsurface(picture))
        self.native.flip()

    def close(self) -> None:
        self.native.destroy()

    def _size_for(self, chosen: int | None) -> Point:
        scale = self.scale_for(chosen)
        return WIDTH * scale, HEIGHT * scale


def _scale_on(desktop: Point, height: int) -> int:
    return max(_fitting(desktop[0], height), min(READABLE_SCALE, _fitting(*desktop)))


def _too_tall(size: Point) -> bool:
    """For a title bar. Only a window that fills its desktop is, such as 1280 by 720."""
    return all(size[1] + TITLE_BAR > height for _, height in pygame.display.get_desktop_sizes())


def _blacken_around(window: pygame.Surface, picture: pygame.Rect) -> None:
    width, height = window.size
    for margin in (
        (0, 0, width, picture.top),
        (0, picture.bottom, width, height - picture.bottom),
        (0, 0, picture.left, height),
        (picture.right, 0, width - picture.right, height),
    ):
        window.fill("black", margin)


def _enlarge(canvas: pygame.Surface, window: pygame.Surface, picture: pygame.Rect) -> None:
    """Scale each row once and copy it to the rows below, since `scale` would work every pixel out again.

    Read as a surface `scale` times as wide, the window's memory has those copies side by side. It goes a band at a
    time, so that a row is still in the processor's cache when it is copied.
    """
    scale, pitch = picture.width // WIDTH, window.get_pitch()
    row = pitch // 4  # In pixels, with any padding.
    memory = memoryview(window.get_buffer())  # type: ignore[arg-type]
    abreast = pygame.image.frombuffer(
        memory[picture.top * pitch : picture.bottom * pitch], (row * scale, HEIGHT), "BGRA"
    )
    for top in range(0, HEIGHT, _BAND):
        first = abreast.subsurface(picture.left, top, picture.width, _BAND)
        pygame.transform.scale(canvas.subsurface(0, top, WIDTH, _BAND), first.size, first)
        for copy in range(scale - 1):
            abreast.subsurface(copy * row, top, 2 * row, _BAND).scroll(row, 0)


def _fitting(width: int, height: int) -> int:
    return max(1, min(width // WIDTH, height // HEIGHT, LARGEST_SCALE))
