"""The Warden: a clock tower in armour, with a pendulum for an axe. In its fury the casing bursts on a furnace."""

from dataclasses import replace
from functools import partial

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Mood, Pose
from assets.src.cast.rigs.biped import Biped, Build
from assets.src.cast.rigs.clockwork import dial, pointer, rivets
from assets.src.cast.rigs.glare import is_awake, slit, steady
from assets.src.cast.rigs.moves import biped_moves, recoil, sink, walk
from assets.src.cast.rigs.trim import burning, cape, flame, layer, motes, smear
from assets.src.solids.model import Material, Model, Part
from assets.src.solids.shapes import ball, blend, box, disc, gear, lathe, limb, plate, ring, union
from assets.src.solids.space import Place

BUILD = Build(leg=48, spine=38, neck=19, arm=46, hips=10.5, shoulders=26, stoop=3)
PENDULUM = 44


def fire(pose: Pose, fury: bool) -> Material:
    """What shows through its visor and seams."""
    return steady("ember" if fury else "ice") if is_awake(pose) else "ink"


def helm(head: Place, pose: Pose, fury: bool) -> Model:
    """A bell with a visor, under a crown of clock hands."""
    shell = lathe([(11.5, -9), (9.6, -6), (9, 3), (7, 8), (3, 10.5)])
    eyes = slit((8, 1, 4.2), 2.7, slant=24 if fury else 14, opening=0.45)
    grille = union(*(box((9, -5.4, z), (4, 2.6, 0.7), 0) for z in (-3, 0, 3)))
    visor = Part("steel", shell, head).painted("ink", eyes.grown(1.2) | grille)
    spike = plate([(-1.2, 6), (1.2, 6), (1.2, 14), (3, 16), (0, 23), (-3, 16), (-1.2, 14)], 1, bevel=2).turned(y=90)
    model: Model = [
        visor.painted(fire(pose, fury), eyes | grille if fury else eyes),
        Part("brass", ring(8.6, 1.4).turned(x=90).moved(y=5.6) | limb((9, 6, 0), (9.6, -1.5, 0), 1.4, 0.7), head),
        *(Part("brass", spike, head.moved(3).turned(x=fan * 30).scaled(1 - abs(fan) * 0.14)) for fan in (-1, 0, 1)),
    ]
    return [*model, flame("ember", head.at(-3, 10), 7, pose, 3.2)] if fury and is_awake(pose) else model


def halo(chest: Place, pose: Pose, fury: bool) -> Model:
    """The great wheel on its back, which in its fury is a sun of blades."""
    hub = chest.moved(-15, 16, -7).turned(y=62)
    if not fury:
        return [Part("copper", gear(27, 1.6, 18, 2, spokes=6), hub.turned(z=pose.phase * 60))]
    ray = plate([(-3.4, 27), (3.4, 27), (0, 45)], 1.4, bevel=3)
    hub = hub.turned(z=pose.phase * 30)
    heat = burning("ember") if is_awake(pose) else "iron"
    return [
        Part(heat, ring(27, 2), hub),
        *(Part("copper", ray, hub.turned(z=hour * 30)).painted(fire(pose, fury), layer(37, 46)) for hour in range(12)),
    ]


def torso(body: Biped, fury: bool) -> Model:
    pose, chest = body.pose, body.chest
    casing = blend(6, ball((0, -6, 0), (17, 18, 23)), ball((0, -22, 0), (11, 10, 13)))
    front = chest.moved(16.5, -8).turned(y=90)
    fauld = lathe([(18, -7), (16, -1), (12.5, 6)]).stretched(x=0.8)
    tabard = plate(
        [(-7, 3), (7, 3), (8, -25), (4, -19 if fury else -28), (0, -31), (-4, -16 if fury else -28), (-8, -25)], 0.8
    )
    apron = body.pelvis.moved(14).turned(z=5 + pose.wave(0.3) * 2 + pose.lean / 3).turned(y=90)
    model: Model = [
        Part("iron", limb((0, 0, 0), (0, 14, 0), 10), body.pelvis).painted(fire(pose, fury), layer(8, 9.4)),
        Part("iron" if fury else "steel", fauld, body.pelvis).painted("brass", layer(3.4, 7) | layer(-8, -5.4)),
        Part("red", tabard, apron).painted("brass", ring(3.4, 1.2).moved(y=-11) | pointer(0, -22, -15, 0.8, 0)),
        Part("iron", limb((0, 6, 0), (2, 12, 0), 9, 6), chest),
    ]
    if not fury:
        hands = (300, 60 + pose.phase * 360 * (pose.glow > 0.5))
        face = steady("ice", 3 if pose.glow > 0.5 else 2) if is_awake(pose) else "stone"
        return [
            *model,
            Part("brass", casing, chest).painted("copper", layer(-40, -21) | layer(-13, -12) | layer(3, 4)),
            *dial(front, 12, face, hands),
            cape("wine", chest.at(-15, 4), 70, 27, pose, 2),
        ]
    cracks = union(*(pointer(angle, 12, 26, 0.8, -5).stretched(z=2.5) for angle in (40, 100, 150, 215, 265, 320)))
    bars = union(
        *(limb((x, y, 2), (x, y * 0.55, 6), 2, 0.4) for x, y in ((-6, 11), (0, 13), (6, 11), (-4, -12), (4, -12)))
    )
    door = disc(13, 1.2) & box((7, 0, 0), (7, 14, 2))
    return [
        *model,
        Part("iron", casing, chest).painted(fire(pose, fury), cracks.turned(y=90).moved(16.5, -8)),
        Part(burning("ember") if is_awake(pose) else "ink", ball((0, 0, -2), (13, 13, 6.5 + pose.wave())), front),
        Part("iron", bars | ring(13, 1.6), front),
        *(
            Part("brass", door, front.turned(z=turn).moved(14).turned(y=-18, z=-16)).painted("night", ring(9, 1.6))
            for turn in (0, 180)
        ),
    ]


def limbs(body: Biped, fury: bool) -> Model:
    pose, plating = body.pose, "iron" if fury else "steel"
    model: Model = []
    for leg in body.legs:
        model += [
            Part("iron", limb(leg.root, leg.joint, 7, 5.4)),
            Part(plating, limb(leg.joint, leg.tip, 6, 8)).painted("brass", ball(leg.tip, 11) - ball(leg.tip, 9.4)),
            Part("brass", ball(leg.joint, 7) | limb(leg.joint, leg.joint + leg.end.axes @ (10, 6, 0), 4, 0.5)),
            Part(plating, box((4, 3.6, 0), (12, 3.8, 7.4), 3), leg.end).painted("brass", box((15, 3, 0), (4, 6, 9))),
        ]
    knuckles = union(*(box((5, y, 0), (5, 0.5, 8), 0) for y in (-3, 0, 3)))
    for arm in body.arms:
        shoulder = body.chest.moved(0, 2, arm.side * 26)
        lid = shoulder.moved(0, 3, arm.side * 9).turned(x=arm.side * 62) if fury else shoulder.turned(x=arm.side * 18)
        pauldron = (ball((0, 0, 0), (13, 12, 12)) & layer(-3, 14)) | limb((0, 10, 0), (0, 21, 0), 3.4, 0.4)
        cuff = arm.tip * 0.72 + arm.joint * 0.28
        model += [
            Part("steel", pauldron, lid)
            .painted("brass", layer(-4, 0) | layer(11.6, 24))
            .painted("iron", rivets(11.8, 2.6, 12)),
            Part("iron", limb(arm.root, arm.joint, 6, 5)).painted(
                fire(pose, fury), ball(arm.joint, 7.6) - ball(arm.joint, 6.4)
            ),
            Part("copper" if fury else "brass", limb(arm.joint, cuff, 5.4, 8)).painted(
                "iron", ball(arm.tip, 12) - ball(arm.tip, 10.6)
            ),
            Part(plating, box((0, 0, 0), (6.4, 6.4, 6), 3), arm.end).painted("night", knuckles),
        ]
        if fury and is_awake(pose):  # the far fire stands wide, clear of the face
            model.append(
                flame(
                    "ember",
                    shoulder.at(-5, 9, 1 if arm.side > 0 else -13),
                    7 + pose.glow * 2,
                    replace(pose, phase=pose.phase + arm.side / 3),
                    3.6,
                )
            )
    return model


def pendulum(hand: Place, pose: Pose, fury: bool) -> Model:
    bob = hand.turned(y=25).moved(y=PENDULUM)
    blade = ball((0, 0, 0), (18, 16, 2.4)) - disc(9, 4).moved(0, -14) - disc(9, 4).moved(0, 14)
    edge = steady("ember") if fury and is_awake(pose) else "gleam"
    return [
        Part("iron", limb((0, -14, 0), (0, PENDULUM + 12, 0), 2), hand),
        Part("brass", ball((0, -15, 0), 3.4) | limb((0, PENDULUM + 11, 0), (0, PENDULUM + 20, 0), 2.8, 0.4), hand),
        Part("iron" if fury else "steel", blade, bob).painted(edge, blade.grown(1) - disc(14.4, 6)),
        Part("brass", gear(5.4, 3, 8), bob).painted(fire(pose, fury), disc(2.4, 5)),
    ]


def model(pose: Pose, fury: bool) -> Model:
    body, light = Biped(BUILD, pose), "ember" if fury else "ice"
    hand = body.far_arm.end
    return [
        *helm(body.head.scaled(1.15), pose, fury),
        *halo(body.chest, pose, fury),
        *torso(body, fury),
        *limbs(body, fury),
        *pendulum(hand, pose, fury),
        *motes(light, hand.at(y=PENDULUM), 26, pose, 8),
        *smear(body.far_arm.root, hand.at(y=PENDULUM + 18), pose.smear, 34, light),
    ]


AT_EASE = Pose(
    twist=14, glance=22, near_hand=(0.1, -0.85, 0.22), near_grip=170, far_hand=(0.5, -0.6, -0.3), far_grip=14
)
STANCE = replace(AT_EASE, hip=(0, -0.04, 0), lean=3, near_foot=(-0.16, 0, 0.1), far_foot=(0.2, 0, -0.08))
RAGING = replace(STANCE, hip=(0, -0.15, 0), lean=13, near_foot=(-0.28, 0, 0.14), far_foot=(0.3, 0, -0.1), nod=5)
RAGING = replace(RAGING, near_hand=(0.1, -0.6, 0.5), far_hand=(0.62, -0.5, -0.3), far_grip=32)
WINDUP = replace(RAGING, hip=(-0.1, -0.1, 0), lean=-9, nod=-6, twist=4, far_hand=(0.3, 0.8, -0.3), far_grip=-58, glow=1)
CONTACT = replace(RAGING, hip=(0.14, -0.24, 0), lean=26, twist=30, far_foot=(0.48, 0, -0.1), far_hand=(0.75, -0.5, 0.1))
CONTACT = replace(CONTACT, far_grip=104, near_hand=(-0.5, -0.5, 0.4), wind=0.7, smear=105)
FOLLOW = replace(CONTACT, hip=(0.15, -0.29, 0), lean=31, far_hand=(0.6, -0.62, 0.15), far_grip=108, wind=0.4, smear=40)
KNEELING = replace(AT_EASE, hip=(-0.1, -0.56, 0), lean=34, nod=38, near_foot=(-0.62, 0.02, 0.1), far_foot=(0.25, 0, 0))
KNEELING = replace(KNEELING, near_hand=(0.15, -0.92, 0.2), far_hand=(0.2, -0.85, -0.1), far_grip=92, mood=Mood.SHUT)
STOPPED = replace(AT_EASE, hip=(0, -0.2, 0), lean=16, nod=26, mood=Mood.SHUT)


def warden(name: str, stance: Pose, fury: bool) -> Figure:
    struck = replace(recoil(stance), hip=(-0.1, -0.08, 0), lean=-9, wind=-0.2, far_foot=stance.far_foot)
    moves = biped_moves(stance, WINDUP, CONTACT, FOLLOW, struck) | {"fall": sink(struck, KNEELING)}
    stroll = walk(AT_EASE, 160, 0.26)
    return Figure(
        name,
        partial(model, fury=fury),
        moves,
        stroll,
        AT_EASE,
        BUILD.head,
        face_span=29,
        reach=144,
        map_scale=0.56,
        asleep=STOPPED,
    )


WARDEN = warden("warden", STANCE, fury=False)
WARDEN_FURY = warden("warden_fury", RAGING, fury=True)
