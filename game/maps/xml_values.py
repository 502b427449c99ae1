"""Numbers, colours and custom properties as Tiled writes them. A bad one raises ValueError."""

import re
from xml.etree.ElementTree import Element

from game.maps import limits
from game.maps.model import Colour, Value

_HEXAGONAL_TURN = 1 << 28


def global_id(written: int) -> int:
    """A map that was once hexagonal may still carry this flag. Tiled ignores it, and pytmx does not know it."""
    return written & ~_HEXAGONAL_TURN


def number(node: Element, key: str, default: float = 0) -> float:
    text = node.get(key)
    if text is None:
        return default
    try:
        return within_reach(float(text))
    except ValueError:
        raise ValueError(
            f'<{node.tag}> has {key}="{text[:40]}"; it must be a number within ±{limits.DISTANCE}'
        ) from None


def within_reach(value: float) -> float:
    if not abs(value) <= limits.DISTANCE:  # Written this way round to catch NaN as well.
        raise ValueError(f"the number {value} is out of range")
    return value


def whole(node: Element, key: str, low: int = 0, high: int = limits.DISTANCE, default: int = 0) -> int:
    value = number(node, key, default)
    if value != int(value) or not low <= value <= high:
        raise ValueError(f"<{node.tag}> has {key} {value:g}; it must be a whole number from {low} to {high}")
    return int(value)


def fraction(node: Element, key: str) -> float:
    return min(max(number(node, key, 1), 0), 1)


def colour(text: str) -> Colour:
    """Tiled writes #RRGGBB or #AARRGGBB, in places without the #."""
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise ValueError(f'"{text[:40]}" is not a colour such as #ff8040')
    *alpha, red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue, alpha[0] if alpha else 255


def properties(node: Element) -> dict[str, Value]:
    """Read here because pytmx fails on classes, lists, and names such as `type` that its own objects use."""
    return {each.get("name", ""): _value(each) for each in node.findall("properties/property")}


def _value(node: Element) -> Value:
    kind, text = node.get("type", "string"), node.get("value", node.text or "")
    if kind == "class":
        return properties(node)
    if kind == "list":
        return [_value(item) for item in node.findall("item")]
    try:
        if kind == "bool":
            return {"true": True, "1": True, "false": False, "0": False}[text]
        if kind == "float":
            return float(text)
        if kind in ("int", "object"):
            return int(text.removesuffix(".0"))
    except (KeyError, ValueError):
        raise ValueError(f'the property "{node.get("name")}" is "{text[:40]}", which is no {kind}') from None
    return text
