"""What the networks take and give. Training and reading both follow this."""

from lprgui.plates.alphabet import ALPHABET, HIDDEN, LONGEST_NUMBER
from lprgui.plates.kinds import COLOURS
from lprgui.plates.layouts import LAYOUTS

# The finder scores each cell of this width and height, and takes pictures whose sides are multiples of the tile.
FINDER_CELL = (16, 8)  # low, so that stacked plates get a cell each
FINDER_TILE = 32
FINDER_PLATE_WIDTHS = (10, 210)
FINDER_PADDING = 110  # the grey that fills a picture up to whole tiles

# A reader sees the plate straightened, with this share of its view as margin at each side and above and below.
VIEW_SIZE = (128, 40)
VIEW_MARGIN = (0.05, 0.11)
# There a two-row plate's upper row is only eight pixels high, so it is also seen unfolded: its rows side by side.
# Each row has its width in the view, and its left, top, right and bottom as shares of the plate.
UNFOLDED_ROWS = ((54, (0.12, -0.06, 0.88, 0.48)), (74, (-0.03, 0.32, 1.03, 1.06)))

SLOTS = LONGEST_NUMBER
CLASSES = (*ALPHABET, HIDDEN, "")
UNSEEN, BLANK = CLASSES.index(HIDDEN), CLASSES.index("")  # slots past the number's end are blank
LAYOUT_NAMES = tuple(LAYOUTS)

READER_OUTPUTS = ("characters", "summary", "features", "attention")
ATTENTION_SIZE = (VIEW_SIZE[0] // 8, VIEW_SIZE[1] // 8)

# The summary is these, end to end.
CORNER_SHIFTS = slice(0, 8)  # from the given corners to the true ones, in plate widths and heights
IS_PLATE = 8
IS_UPSIDE_DOWN = 9
COLOUR_SCORES = slice(10, 10 + len(COLOURS))
LAYOUT_SCORES = slice(COLOUR_SCORES.stop, COLOUR_SCORES.stop + len(LAYOUTS))
