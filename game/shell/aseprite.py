"""Reading the JSON that Aseprite exports beside a sprite sheet."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from game.files.errors import BadInput

LARGEST_FILE = 4_000_000
Offset = Annotated[int, Field(ge=-16384, le=16384)]
Length = Annotated[int, Field(ge=0, le=16384)]


class Spot(BaseModel):
    x: Offset
    y: Offset


class Size(BaseModel):
    w: Length
    h: Length


class Box(Spot, Size):
    @property
    def rect(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.w, self.h


class Trim(Spot):
    w: Length | None = None
    h: Length | None = None


class Cel(BaseModel):
    """One frame: where it is in the sheet, and where that piece sat in the drawing before it was trimmed."""

    frame: Box
    filename: str = ""
    trim: Trim = Field(Trim(x=0, y=0), alias="spriteSourceSize")
    source: Size = Field(alias="sourceSize")
    duration: int = Field(100, ge=1, le=65535)
    rotated: Literal[False] = False

    @model_validator(mode="after")
    def _without_inner_padding(self) -> Self:
        """Inner Padding is not written down, but it makes `frame` larger than the piece that it holds."""
        x, y, width, height = self.frame.rect
        extra = width - (self.trim.w or width)
        if extra > 0 and extra == height - (self.trim.h or height):
            self.frame = Box(x=x + extra // 2, y=y + extra // 2, w=width - extra, h=height - extra)
        return self


class Tag(BaseModel):
    name: str
    first: int = Field(alias="from", ge=0)
    last: int = Field(alias="to", ge=0)
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: int = Field(0, ge=0)  # 0 is no limit. Each way of a ping-pong counts as one.

    @property
    def bounces(self) -> bool:
        return self.direction.startswith("pingpong")

    @property
    def order(self) -> list[int]:
        frames = list(range(self.first, self.last + 1))
        if self.direction.endswith("reverse"):
            frames.reverse()
        return frames + frames[-2:0:-1] if self.bounces else frames


class SliceKey(BaseModel):
    bounds: Box
    pivot: Spot | None = None


class Slice(BaseModel):
    name: str
    keys: list[SliceKey] = []


class Meta(BaseModel):
    tags: list[Tag] = Field([], alias="frameTags", max_length=256)
    slices: list[Slice] = []
    size: Size | None = None


class Export(BaseModel):
    frames: list[Cel] = Field(min_length=1, max_length=4096)
    meta: Meta = Meta.model_validate({})

    @field_validator("frames", mode="before")
    @classmethod
    def _either_form(cls, frames: object) -> object:
        """Aseprite's "Hash" form keys the frames by file name, in the same order as its "Array" form."""
        if not isinstance(frames, dict):
            return frames
        return [cel | {"filename": name} if isinstance(cel, dict) else cel for name, cel in frames.items()]

    @property
    def body(self) -> SliceKey | None:
        return next((piece.keys[0] for piece in self.meta.slices if piece.name == "body" and piece.keys), None)


def read_export(path: Path, image_size: tuple[int, int]) -> Export:
    """The description of a sheet whose image is `image_size`, checked against that image."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path}: larger than the 4 MB that a sprite sheet's JSON may be.")
        export = Export.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"])) or "the file"
        raise BadInput(f"{path}: not a sheet as Aseprite exports it ({where}: {problem['msg']}).") from error
    except (OSError, UnicodeError) as error:
        raise BadInput(f"{path}: it cannot be read ({error}).") from error
    width, height = image_size
    for index, cel in enumerate(export.frames):
        if not (0 <= cel.frame.x <= width - cel.frame.w and 0 <= cel.frame.y <= height - cel.frame.h):
            raise BadInput(f"{path}: frame {index} lies outside the {width}×{height} image. Export both files again.")
    for tag in export.meta.tags:
        if not tag.first <= tag.last < len(export.frames):
            raise BadInput(
                f"{path}: the tag {tag.name!r} runs from frame {tag.first} to {tag.last}, "
                f"but the frames are 0 to {len(export.frames) - 1}. Export it again with Ignore Empty off, "
                "Frames set to All frames, and {frame} in the Item Filename."
            )
    return export


def single_frame(image_size: tuple[int, int]) -> Export:
    """The description of a plain picture, so that a PNG alone is a sprite too."""
    size = dict(zip("wh", image_size, strict=True))
    return Export.model_validate({"frames": [{"frame": {"x": 0, "y": 0, **size}, "sourceSize": size}]})
