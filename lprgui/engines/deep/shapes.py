"""What the networks take and give. Training and reading both follow this."""

from lprgui.plates.alphabet import ALPHABET, LONGEST_NUMBER
from lprgui.plates.kinds import COLOURS
from lprgui.plates.layouts import LAYOUTS

# The finder scores each cell of this many pixels, and takes pictures whose sides are multiples of the tile.
FINDER_CELL = 16
FINDER_TILE = 32
FINDER_PLATE_WIDTHS = (10, 210)
FINDER_PADDING = 110  # the grey that fills a picture up to whole tiles

# A reader sees the plate straightened, with this share of its view as margin at each side and above and below.
VIEW_SIZE = (128, 40)
VIEW_MARGIN = (0.05, 0.11)

SLOTS = LONGEST_NUMBER
BLANK = len(ALPHABET)  # the class of the eighth slot on a seven-character plate
LAYOUT_NAMES = tuple(LAYOUTS)

# A reader's second output is these, end to end.
CORNER_SHIFTS = slice(0, 8)  # from the given corners to the true ones, in plate widths and heights
IS_PLATE = 8
COLOUR_SCORES = slice(9, 9 + len(COLOURS))
LAYOUT_SCORES = slice(COLOUR_SCORES.stop, COLOUR_SCORES.stop + len(LAYOUTS))
