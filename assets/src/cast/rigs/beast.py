"""The skeleton and movements of anything on four legs."""

from dataclasses import dataclass, replace

from assets.src.cast.pose import Key, Mood, Moves, Pose, Shot, between
from assets.src.cast.rigs.biped import FAR, NEAR, Limb, bend
from assets.src.cast.rigs.moves import fighting, footfall
from assets.src.cast.rigs.trim import smear
from assets.src.solids.model import Material, Model, Part
from assets.src.solids.shapes import ball, limb, strand, union
from assets.src.solids.space import WORLD, Place, Triple, vector


@dataclass(frozen=True)
class BeastBuild:
    """`leg` is the height of the trunk, `length` and `width` reach from its middle to a shoulder."""

    leg: float
    length: float
    width: float
    neck: Triple  # from between the shoulders to the middle of the head

    def head(self, pose: Pose) -> Place:
        return Beast(self, pose).head


class Beast:
    def __init__(self, build: BeastBuild, pose: Pose) -> None:
        self.build, self.pose = build, pose
        x, y, z = (vector(pose.hip) + vector((0, 1, 0))) * build.leg
        self.trunk = WORLD.moved(x, y - pose.sink, z).turned(z=-pose.lean)
        neck = self.trunk.moved(build.length).turned(z=-pose.nod * 0.8)
        head = Place(neck.at(*build.neck)).turned(y=-pose.glance, z=-pose.nod + pose.jaw * 12)
        self.head = head.scaled(1.12) if pose.shot is Shot.MAP else head
        self.forelegs = self._leg(1, NEAR, pose.near_hand), self._leg(1, FAR, pose.far_hand)
        self.hindlegs = self._leg(-1, NEAR, pose.near_foot), self._leg(-1, FAR, pose.far_foot)

    def _leg(self, end: int, side: int, paw: Triple) -> Limb:
        build = self.build
        root = self.trunk.at(end * build.length, -build.leg * 0.08, side * build.width)
        sole = Place(vector(paw) * build.leg + vector((end * build.length, 0, side * build.width)))
        ankle = sole.at(y=build.leg * 0.12) if end > 0 else sole.at(-build.leg * 0.12, build.leg * 0.3)
        knee = bend(root, ankle, build.leg * (0.84 if end > 0 else 0.76), (-end, 0, 0.1 * side))
        return Limb(root, knee, ankle, sole, side)

    def legs(self, coat: Material, paws: Material, girth: float) -> Model:
        """Four legs, `girth` thick at the knee, with clawed paws."""
        g = girth
        paw = ball((g * 0.6, g * 0.7, 0), (g * 1.5, g * 0.8, g * 1.1))
        claws = union(*(limb((g * 1.6, g * 0.6, z), (g * 2.4, g * 0.1, z), g * 0.3, 0.2) for z in (-g * 0.6, g * 0.6)))
        model: Model = []
        for legs, top in ((self.forelegs, 1.7), (self.hindlegs, 2.2)):
            for leg in legs:
                shank = strand((leg.root, leg.joint, leg.tip, leg.end.at(y=g)), (g * top, g * 1.1, g * 0.75, g * 0.75))
                model += [Part(coat, shank), Part(paws, paw, leg.end), Part("bone", claws, leg.end)]
        return model

    def bite(self, muzzle: float, gape: float) -> Model:
        """The arcs of two jaws snapping shut."""
        pivot, tip = self.head.at(muzzle - gape * 0.35, -gape * 0.2), self.head.at(muzzle + gape * 0.65, -gape * 0.2)
        sweep = self.pose.smear * 0.8
        return [*smear(pivot, tip, sweep, gape * 0.4), *smear(pivot, tip, -sweep, gape * 0.4)]


PROWL = Pose(glance=8, near_hand=(-0.08, 0, 0), far_hand=(0.2, 0, 0), near_foot=(-0.2, 0, 0), far_foot=(0.12, 0, 0))
CURLED = Pose(
    hip=(0, -0.56, 0), near_hand=(0.6, 0, 0), far_hand=(0.7, 0, 0), near_foot=(0.4, 0, 0.15), lean=-12, nod=16
)
CURLED = replace(CURLED, far_foot=(0.4, 0, 0), glance=30, wind=-1, mood=Mood.SHUT)


def beast_moves(stance: Pose) -> Moves:
    """It crouches, springs and bites; and at last its legs give way."""
    crouch = replace(stance, hip=(-0.25, -0.26, 0), lean=13, nod=-4, jaw=0.6, wind=0.2, glow=1, mood=Mood.FIERCE)
    leap = replace(
        crouch, hip=(0, 0.1, 0), lean=-12, near_hand=(0.75, 0.75, 0), far_hand=(0.85, 0.9, 0), jaw=0.9, wind=1
    )
    leap = replace(leap, near_foot=(-0.7, 0.25, 0), far_foot=(-0.55, 0.15, 0), nod=6)
    contact = replace(leap, hip=(0.4, -0.02, 0), lean=0, near_hand=(0.85, 0.2, 0), far_hand=(1.1, 0.35, 0), jaw=1)
    contact = replace(contact, near_foot=(-0.3, 0, 0), far_foot=(-0.1, 0, 0), smear=120)
    follow = replace(contact, hip=(0.42, -0.16, 0), lean=9, nod=16, near_hand=(0.6, 0, 0), far_hand=(0.85, 0, 0))
    follow = replace(follow, jaw=0, smear=60, wind=0.6)
    struck = replace(stance, hip=(-0.26, 0, 0), lean=-15, nod=-20, jaw=0.7, wind=-0.8, mood=Mood.PAINED)
    struck = replace(struck, near_hand=(0, 0.3, 0), far_hand=(0.15, 0.45, 0))
    dead = Pose(hip=(0, -0.74, 0), lean=4, near_hand=(0.75, 0, 0.3), far_hand=(0.85, 0, 0), nod=20, jaw=0.3, wind=-1.2)
    dead = replace(dead, near_foot=(-0.8, -0.15, 0.25), far_foot=(-0.85, -0.15, 0), glance=20, mood=Mood.SHUT)
    buckled = replace(dead, hip=(-0.1, -0.3, 0), lean=22, nod=-10, near_foot=stance.near_foot, far_foot=stance.far_foot)
    poses = struck, between(struck, buckled, 0.6), buckled, dead, replace(dead, nod=8, sink=-1)
    fall = [*(Key(pose, 90) for pose in poses), Key(dead, 400)]
    return fighting(stance, crouch, leap, contact, follow, struck) | {"fall": fall}


def trot(at_ease: Pose, milliseconds: int) -> list[Key]:
    keys = []
    for frame in range(6):
        one, other = footfall(frame / 6, 0.36, 0.26), footfall(frame / 6 + 0.5, 0.36, 0.26)
        pose = replace(at_ease, near_hand=one, far_foot=one, far_hand=other, near_foot=other)
        keys.append(Key(replace(pose, sink=(1.5, 1, 0)[frame % 3], phase=frame / 6, wind=0.3), milliseconds))
    return keys
