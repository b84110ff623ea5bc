"""Array in, array out. Colour pictures are RGB uint8, indexed by row, then column."""
