"""Pascal VOC, as labelImg and CVAT write it: an XML file for each picture."""

from xml.etree import ElementTree

from lprgui.samples.annotations import coordinates
from lprgui.samples.foreign.shapes import Drawing, Shape, coordinate


def read_voc(text: str) -> Drawing | None:
    """Nothing, if it is some other XML. Raises `ValueError` if it is damaged."""
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise ValueError(str(error)) from None
    if root.tag != "annotation":
        return None
    width, height = (coordinate(root.findtext(f"size/{side}") or "0") for side in ("width", "height"))
    shapes = [_shape(each) for each in root.findall("object")]
    return Drawing(root.findtext("filename", "").strip(), shapes, (width, height) if width and height else None)


def _shape(element: ElementTree.Element) -> Shape:
    names = element.findtext("name", ""), *(value.text or "" for value in element.findall("attributes/*/value"))
    edges = coordinates(
        [coordinate(element.findtext(f"bndbox/{edge}")) for edge in ("xmin", "ymin", "xmax", "ymax")], 4
    )
    return Shape(tuple(map(str.strip, names)), (edges[:2], edges[2:]))
