"""Opening the files that a map is made of, within the limits and without leaving its pack."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.files.errors import BadInput
from game.files.images import open_image
from game.files.pack_files import PackFiles
from game.maps import limits, xml_values
from game.maps.model import Image

LINE = "#line"  # An attribute that each <data> is given: its line in the file, for messages.
_XML_KINDS = {
    "map": "Tiled map files (*.tmx)",
    "tileset": "Tiled tileset files (*.tsx)",
    "template": "Tiled template files (*.tx)",
}


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what goes wrong while reading a file into a BadInput that names it."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}.") from error
    except ValueError as error:
        raise BadInput(f"{path}: {error}.") from error


class _ShallowTree(TreeBuilder):
    """Refuses deep nesting as the parser meets it."""

    depth = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise ValueError(f"groups or properties are nested more than {limits.NESTING} deep")
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def _parse_xml(data: bytes) -> Element:
    """Through expat itself, since ElementTree's parser does not say whether a DOCTYPE declares anything."""
    tree, parser = _ShallowTree(), expat.ParserCreate()

    def start(tag: str, attributes: dict[str, str]) -> None:
        tree.start(tag, attributes | {LINE: str(parser.CurrentLineNumber)} if tag == "data" else attributes)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.data
    parser.StartDoctypeDeclHandler = _check_doctype
    parser.Parse(data, True)
    return tree.close()


def _check_doctype(name: str, system_id: str | None, public_id: str | None, has_declarations: bool) -> None:
    """Older versions of Tiled name a DTD, which is never opened. Declarations could swell a small file hugely."""
    if has_declarations:
        raise ValueError("a DOCTYPE that declares entities or the like is not supported. Save the file again in Tiled")


class SourceFiles:
    """The files of one map, and how much of its allowance they have used."""

    def __init__(self, pack_files: PackFiles) -> None:
        self._pack_files = pack_files
        self._bytes = 0
        self._pixels = 0
        self._images: dict[tuple[Path, str], Image] = {}
        self._followed: dict[tuple[Path, str], Path] = {}

    def follow(self, source: Path, reference: str) -> Path:
        if (source, reference) not in self._followed:
            self._followed[source, reference] = self._pack_files.follow(source, reference)
        return self._followed[source, reference]

    def xml(self, path: Path, kind: str) -> Element:
        with blaming(path):
            if not path.is_file():
                raise ValueError("there is no such file")
            size = path.stat().st_size
            if size > limits.FILE_BYTES:
                raise ValueError(f"the file is larger than {limits.FILE_BYTES >> 20} MB")
            self._bytes += size
            if self._bytes > limits.XML_BYTES:
                raise ValueError(f"with it, the map's tilesets and templates exceed {limits.XML_BYTES >> 20} MB")
            data = path.read_bytes()
            if data.lstrip().startswith(b"{"):
                raise ValueError(f'JSON is not supported. In Tiled, use File > Save As with "{_XML_KINDS[kind]}"')
            try:
                root = _parse_xml(data)
            except (expat.ExpatError, LookupError) as error:  # LookupError is an unknown encoding.
                raise ValueError(f"not a whole Tiled {kind}: {error}") from error
            if root.tag != kind:
                raise ValueError(f"not a Tiled {kind}, but a <{root.tag}>")
            return root

    def image(self, owner: Element, source: Path) -> Image | None:
        """The image of a tileset, tile or layer. Its size comes from the image, since Tiled's note of it goes stale."""
        node = owner.find("image")
        if node is None:
            return None
        if node.find("data") is not None:
            raise ValueError("an embedded image is not supported. Save it as a PNG file and choose that in Tiled")
        if not node.get("source"):
            return None
        path, clear = self.follow(source, node.attrib["source"]), node.get("trans", "")
        if (path, clear) not in self._images:
            with open_image(path) as image:
                width, height = image.size
            self._pixels += width * height
            if self._pixels > limits.IMAGE_PIXELS:
                raise ValueError(f"the map's images have more than {limits.IMAGE_PIXELS:,} pixels in all")
            self._images[path, clear] = Image(path, width, height, xml_values.colour(clear) if clear else None)
        return self._images[path, clear]
