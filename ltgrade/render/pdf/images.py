"""Our pictures in the shape of WeasyPrint's images, handed to it through its image cache."""

from dataclasses import dataclass
from typing import Any

from ltgrade.render.pdf.operators import Operators
from ltgrade.render.pdf.pictures import SCHEMES, Picture, picture_at

BLANK = "blank:box"  # an empty picture, to which CSS gives a size and a frame


class Images(dict[str, Any]):
    """The image cache of one document. It notes which formulas and glyphs that document uses."""

    def __init__(self, as_operators: bool) -> None:
        super().__init__({BLANK: _Blank()} if as_operators else {})
        self._as_operators = as_operators
        self.spoken_formulas: set[str] = set()
        self.glyphs: set[int] = set()

    def __contains__(self, address: object) -> bool:
        if super().__contains__(address):
            return True
        if not isinstance(address, str) or not address.startswith(SCHEMES):
            return False
        picture = picture_at(address)
        if picture.is_formula:
            self.spoken_formulas.add(picture.alt)
        if not self._as_operators or picture.operators is None:
            return False
        self.glyphs |= picture.operators.glyphs
        self[address] = _Drawn(picture, picture.operators)
        return True


@dataclass(frozen=True)
class _Drawn:
    picture: Picture
    operators: Operators

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        _, _, width, height = self.picture.view
        scale = font_size / self.picture.units_per_em
        return width * scale, height * scale, width / height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        left, top, own_width, own_height = self.picture.view
        scale = min(width / own_width, height / own_height)
        x, y = (width - scale * own_width) / 2 - scale * left, (height - scale * own_height) / 2 - scale * top
        if self.picture.is_formula:
            stream.set_color(style["color"])
        stream.stream.append(f"{scale:.7f} 0 0 {scale:.7f} {x:.4f} {y:.4f} cm".encode())
        for opacity, operators in self.operators.runs:
            stream.set_alpha(opacity)
            stream.stream.append(operators)


class _Blank:
    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, None]:
        return None, None, None

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        """There is nothing to draw."""
