"""Read Chinese licence plates: `lprgui.read("car.jpg")` gives a `Plate` for each one in the photo."""

import os

from lprgui.engines import read
from lprgui.errors import InputError
from lprgui.plates.plate import Plate

__all__ = ["InputError", "Plate", "read"]

# Unless told before it is imported, ONNX Runtime stores a device ID and reports its use over the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
