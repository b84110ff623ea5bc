"""The deep engine: one network finds the plates' corners, and another reads them."""

from lprgui.engines.deep.engine import DeepEngine

__all__ = ["DeepEngine"]
