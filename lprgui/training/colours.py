"""Colours that tell models, and classes, apart on both grounds."""

from colorsys import hls_to_rgb

# The curve's own blue and orange come last.
_FIRST = (
    "#1fa971", "#d6519d", "#8b6cf0", "#14a8c2", "#c9a00e", "#e5484d", "#9c6b4a", "#7fb52a", "#3b82f6", "#f08a24",
)  # fmt: skip
_GOLDEN = (5**0.5 - 1) / 2  # steps of this share of the colour wheel never meet

_numbers: dict[str, int] = {}


def nth_colour(number: int) -> str:
    if number < len(_FIRST):
        return _FIRST[number]
    shares = hls_to_rgb(number * _GOLDEN % 1, (0.4, 0.64, 0.52)[number % 3], 0.55)
    return "#" + bytes(round(255 * share) for share in shares).hex()


def model_colour(name: str) -> str:
    """The same in every view, for as long as lprgui runs."""
    return nth_colour(_numbers.setdefault(name, len(_numbers)))


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue
