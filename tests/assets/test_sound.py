"""The committed sounds and music, as the game's mixer decodes them."""

import math
from array import array
from functools import cache
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

ASSETS = Path(__file__).resolve().parents[2] / "assets"
RATE = 44100
FULL_SCALE = 32768

INTERFACE = ("cursor", "confirm", "back", "refuse", "ready", "page")
BATTLE = (
    *("jump", "land", "slash", "pierce", "blunt", "bite", "critical", "miss", "guard", "barrier", "fire", "frost"),
    *("shock", "shadow", "poison", "bleed", "heal", "revive", "buff", "debuff", "item", "bomb", "throw", "cast"),
    *("windup", "cancel", "break", "chain", "counter", "cover", "flee", "dissolve", "fury", "bell", "howl", "rest"),
    *("smoke", "encounter", "rewind"),
)
FLOORS = ("footstep", "door", "chest", "stairs", "coin", "levelup", "alert")
SPRITES = (
    *("bryn", "mira", "oren", "rat", "wolf", "goblin", "shaman", "alpha", "skeleton", "wraith", "wisp", "sexton"),
    *("sentry", "spider", "tickbomb", "warden", "warden_fury", "isolde", "tobin", "apprentice", "bat", "toad"),
    *("archer", "mirror", "cuckoo", "pendulum", "ratking", "bride", "orrery", "hour_arm", "minute_arm", "bell"),
)
EFFECTS = (*INTERFACE, *BATTLE, *FLOORS, *(f"{sprite}_{cry}" for sprite in SPRITES for cry in ("hurt", "fall")))
LOOPS = ("title", "floor1", "floor2", "floor3", "battle", "boss", "ending")
STINGS = ("victory", "defeat")


@pytest.fixture(scope="module")
def decode():
    """Gives the left and right channels of a file."""

    @cache
    def channels(folder, name):
        both = array("h", pygame.mixer.Sound(ASSETS / folder / f"{name}.ogg").get_raw())
        return both[::2], both[1::2]

    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield channels
    pygame.mixer.quit()


def decibels(amplitude):
    return 20 * math.log10(max(amplitude, 1) / FULL_SCALE)


def peak(samples):
    return decibels(max(max(samples), -min(samples)))


def level(samples):
    some = samples[::23]
    return decibels(math.hypot(*some) / math.sqrt(len(some)))


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_at_once_never_clips_and_dies_away(decode, name):
    samples, _ = decode("sounds", name)
    assert -24 < peak(samples) < -1
    assert peak(samples[: RATE // 100]) > peak(samples) - 30
    assert peak(samples[-RATE // 1000 :]) < -55
    assert len(samples) < 4 * RATE


@pytest.mark.parametrize("name", INTERFACE)
def test_an_interface_sound_is_short_and_softer_than_a_blow(decode, name):
    samples, _ = decode("sounds", name)
    blow, _ = decode("sounds", "slash")
    assert len(samples) < 0.75 * RATE
    assert level(samples[: RATE // 10]) < level(blow[: RATE // 10]) - 3


def test_no_two_effects_are_the_same(decode):
    assert len({decode("sounds", name)[0].tobytes() for name in EFFECTS}) == len(EFFECTS)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_long_and_has_no_click_or_gap_at_its_seam(decode, name):
    for samples in decode("music", name):
        assert len(samples) >= 45 * RATE
        end, start = samples[-200:], samples[:200]
        steepest = max(abs(b - a) for side in (end, start) for a, b in pairwise(side))
        assert abs(start[0] - end[-1]) <= steepest
        assert level(samples[-RATE // 20 :]) > level(samples) - 15


@pytest.mark.parametrize("name", STINGS)
def test_a_sting_is_short_and_dies_away(decode, name):
    for samples in decode("music", name):
        assert 3 * RATE < len(samples) < 12 * RATE
        assert peak(samples[-RATE // 100 :]) < -55


@pytest.mark.parametrize("name", LOOPS + STINGS)
def test_music_never_clips(decode, name):
    assert max(map(peak, decode("music", name))) < -1


def test_all_music_is_about_as_loud(decode):
    levels = [level(channel) for name in LOOPS + STINGS for channel in decode("music", name)]
    assert max(levels) - min(levels) < 3


def test_all_audio_fits_in_nine_megabytes():
    files = [*ASSETS.glob("sounds/*.ogg"), *ASSETS.glob("music/*.ogg")]
    assert sum(file.stat().st_size for file in files) < 9_000_000
