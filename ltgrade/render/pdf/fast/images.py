"""Our pictures in the shape of WeasyPrint's images, handed to it through its image cache."""

from typing import Any, NamedTuple

from ltgrade.render.pdf.fast import stand_ins
from ltgrade.render.pdf.operators import Operators
from ltgrade.render.pdf.pictures import SCHEMES, Picture, picture_at


class Images(dict[str, Any]):
    """The image cache of one document, which already holds each picture that has operators."""

    def __contains__(self, address: Any) -> bool:
        if address.startswith((*SCHEMES, stand_ins.SCHEME)):
            picture = (picture_at if address.startswith(SCHEMES) else stand_ins.stand_in_at)(address)
            if picture.operators:
                self.setdefault(address, _Drawn(picture, picture.operators))
        return super().__contains__(address)


class _Drawn(NamedTuple):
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
