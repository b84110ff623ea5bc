"""What the tools and the benchmarks share: a window that a script works, and rendered photos and video."""
