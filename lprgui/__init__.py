"""Read Chinese licence plates: `lprgui.read("car.jpg")` gives a `Plate` for each one in the photo."""

import os
from typing import TYPE_CHECKING

from lprgui.errors import InputError
from lprgui.plates.plate import Plate

__all__ = ["InputError", "Plate", "read"]

# Unless told before it is imported, ONNX Runtime stores a device ID and reports its use over the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from lprgui.engines import read
else:

    def __getattr__(name: str) -> object:
        # NumPy starts its threads when it is imported, and the command line must be able to limit them first.
        if name != "read":
            raise AttributeError(f"module 'lprgui' has no attribute {name!r}")
        from lprgui.engines import read

        return read
