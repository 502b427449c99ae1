"""Things that hang in the air, and flat things that must show their face to the camera."""

from assets.src.cast.pose import Pose
from assets.src.solids.space import WORLD, Place


def afloat(pose: Pose, height: float) -> Place:
    """The middle of something that bobs `height` above the floor. The pose's hip moves it, in such heights."""
    return WORLD.moved(pose.hip[0] * height, (1 + pose.hip[1]) * height - pose.sink * 2)


def broadside(place: Place, pose: Pose) -> Place:
    """A place whose xy plane is seen in battle with +x ahead, tipped by the pose's lean."""
    return place.turned(y=90 - pose.glance).turned(z=-pose.lean)
