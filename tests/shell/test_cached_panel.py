import pygame

from game.shell.cached_panel import CachedPanel


def test_a_panel_that_is_off_its_canvas_keeps_nothing_and_is_painted_again_when_it_is_back():
    """The overlay measures a page by drawing it on an empty surface."""
    panel, box = CachedPanel(), pygame.Rect(10, 10, 5, 5)
    panel.draw(pygame.Surface((20, 20)), "first", lambda canvas: canvas.fill("blue", box))
    assert panel.draw(pygame.Surface((0, 0)), "measured", lambda _: box).size == (0, 0)
    for _ in range(2):
        panel.draw(canvas := pygame.Surface((20, 20)), "second", lambda canvas: canvas.fill("red", box))
        assert canvas.get_at(box.center) == pygame.Color("red")
