"""The seven stages, and what an instructor would say about each."""

from typing import NamedTuple

from lprgui.language import phrase


class Stage(NamedTuple):
    title: str
    explanation: str


STAGES = {
    "locate": Stage(
        phrase("Locate"),
        phrase(
            "A plate is a patch of blue, yellow or green that is crowded with upright edges. Regions with either sign "
            "become candidates, and one that has a plate's shape and characters is cut out and straightened. "
            "The BP network paper starts after this step, from a plate that is already located."
        ),
    ),
    "binarise": Stage(
        phrase("Binarise"),
        phrase(
            "Pixels lighter than a threshold become character, and the rest become ground. The BP network paper uses "
            "Otsu's threshold, one for the whole plate, while Sauvola's follows the local light and survives shadows. "
            "Drag the red line to set your own."
        ),
    ),
    "clean": Stage(
        phrase("Clean"),
        phrase(
            "The frame and the rivets are white too, and would stick to the characters. A row through the text changes "
            "between black and white many times, and a row through the frame does not, so quiet rows are blanked. "
            "The BP network paper blanks fixed positions, which needs an exactly cut plate."
        ),
    ),
    "skeleton": Stage(
        phrase("Skeleton"),
        phrase(
            "Each round peels one layer of pixels off the strokes, but never breaks one. Bold and light print then end "
            "as the same thin line. The BP network paper runs six rounds, and counts its features on the result."
        ),
    ),
    "segment": Stage(
        phrase("Segment"),
        phrase(
            "The plate is cut into characters. The BP network paper cuts at the standard's fixed positions, and "
            "describes three other ways: cut at the projection's valleys, slide the whole layout to its best fit, or "
            "gather connected pieces around the expected centres. Click one to use it."
        ),
    ),
    "features": Stage(
        phrase("Features"),
        phrase(
            "A classifier sees numbers, so each character is centred, scaled and measured. The BP network paper counts "
            "white pixels in 8 zones, along 4 lines and in all, and the RBF and genetic papers take a grid of pixels. "
            "The grey-wolf SVM paper takes HOG: the directions of the edges in each small cell."
        ),
    ),
    "classify": Stage(
        phrase("Classify"),
        phrase(
            "Each paper's classifier scores every character that the position allows, and its best three answers are "
            "shown. The deep engine skips stages 2 to 6 and reads the whole plate at once. "
            "Add damage to see which method breaks first."
        ),
    ),
}
