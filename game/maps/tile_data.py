"""A layer's tiles in the one form that is safe to hand to pytmx, or else where a hand has slipped in them."""

import base64
import struct
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.maps import xml_values
from game.maps.source_files import LINE
from game.maps.tilesets import Tilesets

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_FLIPS = 0xF000_0000
_MOST_QUOTED = 20


def as_csv(layer: Element, width: int, height: int, tilesets: Tilesets) -> str:
    """pytmx cannot read the XML format, and would unpack compressed data of any size."""
    name, data, cells = layer.get("name"), layer.find("data"), width * height
    if data is None:
        raise ValueError(f'layer "{name}" has no tile data')
    encoding, compression = data.get("encoding"), data.get("compression")
    if encoding not in (None, "csv", "base64") or compression not in (None, "", "zlib", "gzip"):
        raise ValueError(
            f'layer "{name}" is stored as {compression or encoding}, which is not supported. '
            'In Map > Map Properties, set Tile Layer Format to "CSV"'
        )
    try:
        ids = _global_ids(data, cells)
    except (ValueError, zlib.error, struct.error) as error:
        fault = _slip(data, width, height) or ": its tile data is damaged"
        raise ValueError(f'layer "{name}"{fault}') from error
    if len(ids) != cells:
        fault = _slip(data, width, height) or f" does not hold one tile for each of the map's {cells} cells"
        raise ValueError(f'layer "{name}"{fault}')
    for number in dict.fromkeys(ids):
        if number & ~_FLIPS and not (0 < number < 2**32 and tilesets.has(number & ~_FLIPS)):
            row, column = divmod(ids.index(number), width)
            lines = [line for line, _ in _typed_rows(data)]
            where = f"row {row}, column {column}" + (f" (line {lines[row]})" if len(lines) == height else "")
            raise ValueError(f'layer "{name}", {where}: {tilesets.no_such_tile(number)}')
    return ",".join(str(xml_values.global_id(each)) for each in ids)


def _global_ids(data: Element, cells: int) -> list[int]:
    if data.get("encoding") is None:
        return [int(tile.get("gid", 0)) for tile in data.findall("tile")]
    if data.get("encoding") == "csv":
        return [int(each) for each in (data.text or "").split(",")]
    packed = base64.b64decode(data.text or "")
    if data.get("compression"):
        packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, max_length=4 * (cells + 1))
    return [each for (each,) in struct.iter_unpack("<I", packed)]


def _typed_rows(data: Element) -> Iterator[tuple[int, str]]:
    """The lines of CSV that are not empty, each with its number in the file."""
    if data.get("encoding") == "csv":
        lines = enumerate((data.text or "").split("\n"), int(data.attrib[LINE]))
        yield from ((number, line.strip()) for number, line in lines if line.strip())


def _slip(data: Element, width: int, height: int) -> str | None:
    """The first fault in CSV that has a row to a line, as Tiled and people write it. Rows and columns count from 0."""
    rows = list(_typed_rows(data))
    for row, (line, text) in enumerate(rows):
        where, tiles = f", row {row} (line {line}): ", [each.strip() for each in text.removesuffix(",").split(",")]
        for column, tile in enumerate(tiles):
            if not tile.removeprefix("-").isdecimal():
                advice = "Put one comma between two numbers, and write 0 for no tile"
                return f'{where}"{tile[:_MOST_QUOTED]}" in column {column} is not a number. {advice}'
        if len(tiles) != width and (len(rows) > 1 or height == 1):
            return f"{where}it has {len(tiles)} tiles, and the map is {width} wide. Look for a missing tile or comma"
        if row < len(rows) - 1 and not text.endswith(","):
            return f"{where}it needs a comma at its end"
    if len(rows) > 1 and len(rows) != height:
        return f" (lines {rows[0][0]} to {rows[-1][0]}): it has {len(rows)} rows, and the map is {height} high"
    if rows and rows[-1][1].endswith(","):
        return f", row {len(rows) - 1} (line {rows[-1][0]}): the last row takes no comma at its end"
    return None
