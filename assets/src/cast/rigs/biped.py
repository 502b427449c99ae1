"""The skeleton of anything with two arms and two legs. A pose gives hands and feet; the joints follow."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from assets.src.cast.pose import Pose, Shot
from assets.src.solids.space import WORLD, Array, Place, Point, Triple, unit, vector

NEAR, FAR = 1, -1


@dataclass(frozen=True)
class Build:
    """A body's measurements. `hips` and `shoulders` are half widths; `neck` reaches the middle of the head."""

    leg: float
    spine: float
    neck: float
    arm: float
    hips: float
    shoulders: float
    stoop: float = 0  # how far the head juts forwards

    def head(self, pose: Pose) -> Place:
        return Biped(self, pose).head


class Limb(NamedTuple):
    root: Array
    joint: Array
    tip: Array
    end: Place  # the foot on the floor, or the hand with its y along whatever it holds
    side: int


def bend(root: Array, tip: Array, reach: float, towards: Point) -> Array:
    """Where the knee or elbow of a limb `reach` long must be."""
    span, hint = tip - root, vector(towards)
    aside = unit(hint - unit(span) * float(hint @ unit(span)))
    return root + span / 2 + aside * sqrt(max(reach**2 - float(span @ span), 0)) / 2


class Biped:
    def __init__(self, build: Build, pose: Pose) -> None:
        self.build, self.pose = build, pose
        x, y, z = (vector(pose.hip) + vector((0, 0.96, 0))) * build.leg
        self.pelvis = WORLD.moved(x, y - pose.sink, z).turned(y=-pose.twist / 2, z=-pose.lean / 3)
        self.chest = Place(self.pelvis.origin).turned(z=-pose.lean).turned(y=-pose.twist).moved(y=build.spine)
        head = Place(self.chest.at(build.stoop, build.neck)).turned(y=-pose.glance, z=-pose.nod)
        self.head = head.scaled(1.1) if pose.shot is Shot.MAP else head
        self.near_arm = self._arm(NEAR, pose.near_hand, pose.near_grip)
        self.far_arm = self._arm(FAR, pose.far_hand, pose.far_grip)
        self.arms = self.near_arm, self.far_arm
        self.legs = self._leg(NEAR, pose.near_foot), self._leg(FAR, pose.far_foot)

    def _arm(self, side: int, hand: Triple, grip: float) -> Limb:
        shoulder = self.chest.at(z=side * self.build.shoulders)
        # Hands follow the breath a little late.
        wrist = shoulder + vector(hand) * self.build.arm + vector((0, self.pose.wave(0.05) * 0.5, 0))
        elbow = bend(shoulder, wrist, self.build.arm, (-0.7, -0.7, 0.6 * side))
        return Limb(shoulder, elbow, wrist, Place(wrist).turned(z=-grip), side)

    def _leg(self, side: int, foot: Triple) -> Limb:
        leg = self.build.leg
        hip = self.pelvis.at(z=side * self.build.hips)
        sole = Place(vector(foot) * leg + vector((0, 0, side * self.build.hips * 1.15)))
        sole = sole.turned(y=-14 * side, z=-min(foot[1] * 160, 45))
        ankle = sole.at(y=leg * 0.14)
        return Limb(hip, bend(hip, ankle, leg * 0.86, (1, 0.1, 0.25 * side)), ankle, sole, side)
