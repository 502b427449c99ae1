"""Sounds and music by name. With no audio device, or no such file, there is silence."""

from collections.abc import Iterable
from contextlib import suppress

import pygame

from game.files.pack_files import PackFiles
from game.shell.settings import LOUDEST

CHANNELS = 24
FADE_IN_MS = 300


class Audio:
    def __init__(self, pack_files: PackFiles) -> None:
        self.track: str | None = None
        self.played: set[str] = set()  # In this frame.
        self._pack_files = pack_files
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._sound_gain = 1.0
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, buffer=512)
            pygame.mixer.set_num_channels(CHANNELS)
            self.audible = True
            return
        self.audible = False

    def load_packs(self, pack_files: PackFiles) -> None:
        self._pack_files = pack_files
        self._sounds.clear()

    def set_volumes(self, music: int, sounds: int) -> None:
        # Squared, because the ear hears ratios: even steps of gain would crowd every difference into the quiet end.
        self._sound_gain = (sounds / LOUDEST) ** 2
        if self.audible:
            pygame.mixer.music.set_volume((music / LOUDEST) ** 2)

    def preload(self, names: Iterable[str]) -> None:
        """Decode sounds now, so that no frame has to wait for one."""
        for name in names:
            self._sound(name)

    def forget(self, names: Iterable[str]) -> None:
        for name in names:
            self._sounds.pop(name, None)

    def play(self, name: str) -> None:
        """Play a sound, once a frame at most: nineteen bites at once would only be one very loud bite."""
        if name in self.played:
            return
        self.played.add(name)
        if sound := self._sound(name):
            channel = pygame.mixer.find_channel(force=True)
            sound.set_volume(self._sound_gain)
            channel.play(sound)

    def music(self, name: str | None) -> None:
        """Loop a piece, or carry on if it is playing already. None stops the music."""
        if name != self.track:
            self._stream(name, loops=-1, fade_ms=FADE_IN_MS)

    def sting(self, name: str) -> None:
        """Play a piece once, in place of the music."""
        self._stream(name, loops=0, fade_ms=0)

    def begin_frame(self) -> None:
        self.played.clear()

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._sounds:
            self._sounds[name] = None
            if self.audible and (path := self._pack_files.find(f"assets/sounds/{name}.ogg")):
                with suppress(pygame.error, OSError):
                    self._sounds[name] = pygame.mixer.Sound(path)
        return self._sounds[name]

    def _stream(self, name: str | None, loops: int, fade_ms: int) -> None:
        self.track = name
        if not self.audible:
            return
        pygame.mixer.music.stop()
        if name and (path := self._pack_files.find(f"assets/music/{name}.ogg")):
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(path)
                pygame.mixer.music.play(loops, fade_ms=fade_ms)
