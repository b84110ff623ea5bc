"""The papers' chain as an engine: no deep network, and every step open to view."""

from lprgui.engines.classic.engine import ClassicEngine, ClassicSearch

__all__ = ["ClassicEngine", "ClassicSearch"]
