"""The outline round a hovered or focused target. It takes its shape from what is painted there."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.looks import Mark, Picture, RoundBox, Veil
from fish_classroom.drawing.sheet import Node
from fish_classroom.ui.shell.scene import Scene, Target

_PLAIN_RADIUS = 16
"""The corners of the outline of a target with no shape of its own, such as a picture with a caption."""
_OVERHANG = 2
"""How far, in units, a shape may reach out of its target. The halo of a lit card reaches further."""
_LEAST_SHARE = 0.65
"""A shape that covers less of a target than this is a detail on it."""
_PICTURE_CORNERS = {"back-": 0.1, "die-": 0.2}
"""The radius of the corners of card backs and dice, as a share of their width."""


def outline(scene: Scene, target: Target, margin: float, thickness: float, colour: str = theme.INK) -> Node:
    """A line round the target's shape. Its outer edge is `margin` units outside that shape."""
    look, x, y, w, h = _shape_of(scene, target)
    assert isinstance(look, RoundBox)
    grown = round(margin * scene.scale)
    line = RoundBox(None, look.radius + grown, colour, scene.pixels(thickness))
    return Node(line, x - grown, y - grown, w + 2 * grown, h + 2 * grown)


def _shape_of(scene: Scene, target: Target) -> Node:
    """The largest box, disc or card on the target, or the target's own rectangle if there is none."""
    whole = scene.node(RoundBox(None, scene.pixels(_PLAIN_RADIUS)), target.rect)
    shapes = _shapes_within(scene, whole)
    if not shapes:
        return whole
    # Of two equal shapes the upper one is taken, since the lower is its shadow.
    top = max(shapes, key=lambda shape: shape.w * shape.h)
    # Equal cards that overlap side by side are one fanned pile.
    row = [shape.x for shape in shapes if shape._replace(x=top.x) == top]
    width = max(row) + top.w - min(row)
    if width <= len(set(row)) * top.w:
        top = top._replace(x=min(row), w=width)
    return top if top.w * top.h >= _LEAST_SHARE * whole.w * whole.h else whole


def _shapes_within(scene: Scene, area: Node) -> list[Node]:
    """The shapes inside an area as unpainted boxes, the uppermost first. Those under a veil are left out."""
    slack = scene.pixels(_OVERHANG)
    left, top, right, bottom = (
        area.x - slack,
        area.y - slack,
        area.x + area.w + slack,
        area.y + area.h + slack,
    )
    shapes = []
    for node in reversed(scene.nodes):
        look, x, y, w, h = node
        if isinstance(look, Veil):
            break
        is_inside = left <= x and x + w <= right and top <= y and y + h <= bottom
        if is_inside and (radius := _radius_of(node)) is not None:
            shapes.append(Node(RoundBox(None, radius), x, y, w, h))
    return shapes


def _radius_of(node: Node) -> int | None:
    """The radius of a node's corners in pixels, or None if it is not a box, a disc, a card or a die."""
    look = node.look
    if isinstance(look, RoundBox):
        return min(look.radius, node.w // 2, node.h // 2)
    if isinstance(look, Mark) and look.shape in ("disc", "ring"):
        return node.w // 2
    if isinstance(look, Picture):
        for prefix, share in _PICTURE_CORNERS.items():
            if look.name.startswith(prefix):
                return round(node.w * share)
    return None
