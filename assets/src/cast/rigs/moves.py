"""Whole animations, worked out from a figure's few key poses."""

from dataclasses import replace
from math import cos, sin, tau

from assets.src.cast.pose import Key, Mood, Moves, Pose, between, held
from assets.src.solids.space import Triple


def nudged(point: Triple, x: float = 0, y: float = 0) -> Triple:
    return point[0] + x, point[1] + y, point[2]


def footfall(phase: float, stride: float, lift: float) -> Triple:
    """A foot that slides back along the floor and swings forwards through the air."""
    return stride * cos(tau * phase), lift * max(-sin(tau * phase), 0), 0


def strike(stance: Pose, contact: Pose, follow: Pose) -> list[Key]:
    """Contact, follow-through, and the way back to the stance."""
    spent = replace(follow, smear=0, wind=-0.3, phase=0.5, glow=0)
    return [
        Key(contact, 80),
        Key(replace(follow, phase=0.25), 70),
        Key(spent, 90),
        Key(between(spent, stance, 0.5), 60),
        Key(between(spent, stance, 0.85), 60),
    ]


def flinch(stance: Pose, struck: Pose) -> list[Key]:
    return [Key(struck, 110), Key(between(struck, stance, 0.25), 90), Key(between(struck, stance, 0.7), 70)]


def fighting(stance: Pose, windup: Pose, leap: Pose, contact: Pose, follow: Pose, struck: Pose) -> Moves:
    """Every tag that a fighter needs but its fall."""
    return {
        "idle": held(stance, 6, 150),
        "windup": held(windup, 4, 80),
        "jump": held(leap, 3, 80, depth=0),
        "attack": strike(stance, contact, follow),
        "hurt": flinch(stance, struck),
    }


def recoil(stance: Pose) -> Pose:
    """A biped just struck."""
    thrown = replace(stance, hip=(-0.2, -0.1, 0), lean=-20, nod=-16, wind=-0.6, jaw=0.8, mood=Mood.PAINED)
    arms = replace(thrown, near_hand=(0.1, -0.45, 0.6), far_hand=(0.7, -0.1, -0.4), far_grip=stance.far_grip - 12)
    return replace(arms, far_foot=nudged(stance.far_foot, y=0.14))


def biped_moves(stance: Pose, windup: Pose, contact: Pose, follow: Pose, struck: Pose | None = None) -> Moves:
    leap = replace(windup, hip=(0, 0.05, 0), lean=14, near_foot=(-0.5, 0.3, 0), far_foot=(0.35, 0.4, 0), wind=0.9)
    return fighting(stance, windup, leap, contact, follow, struck or recoil(stance))


def keel_over(stance: Pose, height: float) -> list[Key]:
    """A biped is thrown on its back, bounces, and lies still."""
    struck = recoil(stance)
    flat = Pose(near_hand=(-0.1, -0.75, 0.55), far_hand=(0.1, -0.8, -0.5), far_grip=178, near_grip=170, glance=42)
    flat = replace(flat, far_foot=(0.1, 0.14, 0), topple=84, shift=(height * 0.36, height * 0.1, 0), mood=Mood.SHUT)
    flying = replace(between(struck, flat, 0.45), shift=(height * 0.1, height * 0.12, 0), wind=-1)
    return [
        Key(struck, 110),
        Key(flying, 90),
        Key(replace(between(flying, flat, 0.65), mood=Mood.PAINED), 70),
        Key(flat, 70),
        Key(replace(flat, topple=77, far_foot=(0.3, 0.2, 0), shift=nudged(flat.shift, y=1.5)), 80),
        Key(flat, 400),
    ]


def crumble(struck: Pose) -> list[Key]:
    """It shudders, and falls to pieces."""
    dead = replace(struck, mood=Mood.SHUT, glow=0)
    falling = [Key(replace(dead, ruin=ruin), 70) for ruin in (0.25, 0.55, 0.82, 1, 0.95)]
    return [Key(struck, 130), *falling, Key(replace(dead, ruin=1), 400)]


def sink(struck: Pose, heap: Pose) -> list[Key]:
    """A giant reels, then settles slowly under its own weight."""
    settling = [Key(replace(between(struck, heap, share), phase=share), 110) for share in (0.2, 0.45, 0.78, 1, 0.96)]
    return [Key(struck, 220), *settling, Key(heap, 400)]


def walk(at_ease: Pose, milliseconds: int = 90, stride: float = 0.4) -> list[Key]:
    keys = []
    for frame in range(6):
        phase = frame / 6
        swing = cos(tau * phase)
        legs = replace(at_ease, near_foot=footfall(phase, stride, 0.26), far_foot=footfall(phase + 0.5, stride, 0.26))
        arms = replace(
            legs, near_hand=nudged(legs.near_hand, -0.3 * swing), far_hand=nudged(legs.far_hand, 0.15 * swing)
        )
        keys.append(
            Key(replace(arms, sink=(1.5, 1, 0)[frame % 3], lean=legs.lean + 5, wind=0.3, phase=phase), milliseconds)
        )
    return keys


def hero_moves(stance: Pose, ready: Pose, cast: Pose, guard: Pose, victory: Pose) -> Moves:
    """The tags that only heroes have."""
    kneeling = replace(stance, hip=(-0.1, -0.42, 0), lean=26, nod=10, near_foot=(-0.62, 0.04, 0), mood=Mood.WEARY)
    kneeling = replace(kneeling, near_hand=(0.3, -0.6, 0.05), far_hand=(0.75, -0.25, -0.3), wind=-0.1)
    return {
        "ready": held(ready, 6, 90),
        "cast": held(cast, 4, 90, depth=0),
        "guard": held(guard, 4, 170),
        "wounded": held(kneeling, 4, 190, depth=2),
        "victory": held(victory, 6, 110, depth=2),
        "walk": walk(replace(stance, hip=(0, 0, 0))),
    }


def slumped(at_ease: Pose) -> Pose:
    """A biped asleep where it sat down."""
    seated = replace(at_ease, hip=(-0.2, -0.72, 0), near_foot=(0.55, 0.02, 0.15), far_foot=(0.55, 0.02, -0.1))
    return replace(seated, lean=16, nod=24, near_hand=(0.35, -0.65, 0.2), far_hand=(0.5, -0.5, -0.2), mood=Mood.SHUT)
