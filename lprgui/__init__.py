"""Read Chinese licence plates: `lprgui.read("car.jpg")` gives a `Plate` for each one in the photo."""

from lprgui.engines import read
from lprgui.errors import InputError
from lprgui.plates.plate import Plate

__all__ = ["InputError", "Plate", "read"]
