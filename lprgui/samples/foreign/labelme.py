"""labelme and X-AnyLabeling: a JSON file for each picture."""

import json
from collections import defaultdict

from lprgui.plates.plate import Point
from lprgui.samples.annotations import coordinates, field
from lprgui.samples.foreign.shapes import Drawing, Shape

_OUTLINES = (None, "polygon", "rectangle", "rotation", "oriented_rectangle", "quadrilateral", "linestrip", "mask")


def read_labelme(text: str) -> Drawing | None:
    """Nothing, if it is some other JSON, or nobody has drawn in it yet. Raises `ValueError` if it is damaged."""
    fields = json.loads(text)
    if not isinstance(fields, dict) or not (drawn := field(fields, "shapes", list)):
        return None
    outlines = []
    keypoints: dict[str, list[Point]] = defaultdict(list)
    for each in drawn:
        points = [coordinates(point, 2) for point in field(each, "points", list) or ()]
        kind, group = field(each, "shape_type", str), str(each.get("group_id"))
        if kind == "point" and each.get("group_id") is not None:
            keypoints[group] += points
        elif kind in _OUTLINES and len(points) > 1:
            attributes = (field(each, "attributes", dict) or {}).values()
            names = str(each.get("label") or ""), *map(str, filter(None, (each.get("description"), *attributes)))
            outlines.append((group, names, points))
    # X-AnyLabeling's plate model draws a box, and groups the plate's four corners with it.
    shapes = [Shape(names, keypoints[group] if len(keypoints[group]) == 4 else box) for group, names, box in outlines]
    if not shapes:
        shapes = [Shape((str(each.get("shape_type")),)) for each in drawn]  # so that they are named as left out
    size = fields.get("imageWidth"), fields.get("imageHeight")
    return Drawing(field(fields, "imagePath", str) or "", shapes, coordinates([*size], 2) if all(size) else None)
