"""Curves from 0 to 1."""


def share(age: float, length: float) -> float:
    """How much of `length` has passed, kept within 0 and 1."""
    return 1.0 if age >= length else age / length if age > 0 else 0.0


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def hop(t: float) -> float:
    """Up to 1 half-way, and down again."""
    return 4 * t * (1 - t)


def swell(t: float, edge: float = 0.2) -> float:
    """Up to 1 over the first `edge`, and down again over the last."""
    return max(0.0, min(1.0, t / edge, (1 - t) / edge))
