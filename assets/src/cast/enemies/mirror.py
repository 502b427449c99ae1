"""The mirror: a gilt looking-glass afloat among its own shards, with someone screaming behind the crack."""

from dataclasses import replace

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose, held
from assets.src.cast.rigs.floating import afloat, broadside
from assets.src.cast.rigs.glare import is_awake, steady
from assets.src.cast.rigs.moves import crumble, fighting
from assets.src.cast.rigs.trim import layer, motes, streaks
from assets.src.solids.model import Model, Part
from assets.src.solids.shapes import Solid, ball, blend, box, disc, lathe, plate, ring, strand, union
from assets.src.solids.space import Place

HOVER, WIDE, TALL = 42, 12.5, 1.4
SHARD = [(0, 5.5), (2.4, -1), (0.4, -4), (-2.2, 0)]


def frame_of(pose: Pose) -> Place:
    return broadside(afloat(pose, HOVER), pose)


def apparition(pose: Pose) -> tuple[Solid, Solid]:
    """The face in the glass, and its eyes and mouth, as regions to paint."""
    drift = pose.wave(0.2) * 0.8
    face = blend(3, ball((1.4, 3.4, 0), (6.8, 7, 9)), ball((1 + drift, -5, 0), (3.8, 7, 9)))
    opening = 0.9 if pose.mood is Mood.PAINED else 2.8
    eyes = [ball((0, 0, 0), (1.8, opening, 9)).turned(z=-side * 24).moved(1.6 + side * 3, 3) for side in (1, -1)]
    return face, union(*eyes, ball((1.6, -4.5, 0), (1.4 + pose.jaw, 2.4 + pose.jaw * 2.2, 9)))


def glass(frame: Place, pose: Pose) -> Part:
    pane = Part(steady("teal", 2 if pose.glow > 0.5 else 1), disc(WIDE, 1).stretched(y=TALL), frame)
    sheen = layer(10.4, 12.6) | layer(-11, -10) | layer(-13.6, -12.2)
    pane = pane.painted(steady("steel", 3), sheen.turned(z=40))
    if is_awake(pose):
        face, hollows = apparition(pose)
        pane = pane.painted(steady("ghost", 1), face.grown(1)).painted(steady("ghost", 3), face).painted("ink", hollows)
    crack = strand(((-12, -5, 1), (-7, -7, 1), (-5, -12, 1), (-1, -17, 1)), (0.55,) * 4)
    return pane.painted(steady("gleam"), crack)


def splinters(frame: Place) -> Model:
    spots = [frame.turned(z=turn).moved(y=12, z=22) for turn in range(0, 360, 45)]
    return [Part(steady("gleam"), plate(SHARD, 0.6), spot) for spot in spots]


def gilding(frame: Place) -> Model:
    scrolls = [
        ring(r, 1.1).moved(side * x, y)
        for side in (1, -1)
        for x, y, r in ((7, 19.5, 2.6), (14.6, 8, 2), (14.6, -8, 2), (5.4, -20, 2.2))
    ]
    crest = plate([(-4, 18), (-3, 24), (0, 30), (3, 24), (4, 18)], 1.8, 3)
    handle = lathe([(0.4, -36), (2.8, -32), (1.4, -29), (1.8, -23), (3, -18)])
    return [
        Part("brass", ring(WIDE + 0.5, 1.9).stretched(y=TALL, z=1.3), frame),
        Part("brass", union(*scrolls, crest), frame).painted(steady("glare"), ball((0, 22.6, 1), 2)),
        Part("wine", disc(WIDE, 0.6).stretched(y=TALL).moved(z=-1.4), frame),
        Part("brass", handle, frame),
    ]


def model(pose: Pose) -> Model:
    frame = frame_of(pose)
    pieces: Model = [*gilding(frame), *motes("ghost", frame.origin, 25, pose, 6)]
    pieces += splinters(frame) if pose.ruin else [glass(frame, pose)]
    for index, (x, y) in enumerate(((22, 11), (-22, 2), (18, -17), (-15, -23))):
        thrown = min(pose.smear / 120, 1)
        spot = frame.moved(x + (38 - x * 0.8) * thrown, y * (1 - thrown / 2) + pose.wave(index / 4) * 2, 4)
        shard = spot.turned(z=-x * (1 - thrown) - 70 * thrown)
        pieces.append(Part("steel", plate(SHARD, 1, 2), shard).painted("gleam", box((2, 2, 0), (2, 5, 3))))
    return pieces + streaks(frame.at(34, 0, 4), 16, 9, pose)


STANCE = Pose(glance=36, lean=-5, jaw=0.2)
WINDUP = replace(STANCE, hip=(-0.12, 0.08, 0), lean=-16, glow=1, jaw=0.7, mood=Mood.FIERCE)
LEAP = replace(STANCE, hip=(0, 0.06, 0), lean=16)
CONTACT = replace(WINDUP, hip=(0.14, 0, 0), lean=14, jaw=1.3, smear=120)
FOLLOW = replace(CONTACT, hip=(0.18, -0.03, 0), lean=19, smear=80)
STRUCK = replace(STANCE, hip=(-0.14, 0.02, 0), lean=-25, glance=22, jaw=1, mood=Mood.PAINED)

MOVES = fighting(STANCE, WINDUP, LEAP, CONTACT, FOLLOW, STRUCK) | {"fall": crumble(STRUCK)}
BLANK = replace(STANCE, hip=(0, -0.12, 0), mood=Mood.SHUT)
MIRROR = Figure(
    "mirror",
    model,
    MOVES,
    held(replace(STANCE, lean=4), 6, 110),
    STANCE,
    lambda pose: frame_of(pose).moved(-2, 1),
    face_span=28,
    reach=72,
    map_scale=0.56,
    asleep=BLANK,
)
