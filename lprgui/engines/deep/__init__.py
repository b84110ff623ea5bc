"""The deep engine: a network that finds corners, a quick reader, and a careful reader for the doubtful plates."""

from lprgui.engines.deep.engine import DeepEngine

__all__ = ["DeepEngine"]
