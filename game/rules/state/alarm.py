"""What can come due on the gauge clock, in the order that it happens within a tick. An enum would be slower."""

DECLARED = -1  # Set only in a battle in which a trigger listens for intents.
WINDUP = 0
GUARD = 1
ACT = 2
TIME = 3
RESTED = 4  # Set only in a battle that somebody watches, as it changes nothing.
TURN = 5

Alarm = tuple[int, int, int]  # When, what, and for whom.
