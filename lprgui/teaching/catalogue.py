"""The seven stages, and what an instructor would say about each."""

from typing import NamedTuple

from lprgui.language import phrase


class Stage(NamedTuple):
    title: str
    explanation: str
    experiment: str  # shown only in the window, where it can be tried


STAGES = {
    "locate": Stage(
        phrase("Locate"),
        phrase(
            "A plate is a patch of blue, yellow or green that is crowded with upright edges. Regions with either sign "
            "become candidates, and one that has a plate's shape and characters is cut out and straightened. "
            "The BP network paper starts after this step, from a plate that is already located."
        ),
        phrase("Search by colour alone, then by edges alone. What else looks like a plate?"),
    ),
    "binarise": Stage(
        phrase("Binarise"),
        phrase(
            "Pixels lighter than a threshold become character, and the rest become ground. The BP network paper uses "
            "Otsu's threshold, one for the whole plate. Sauvola's follows the local light, and so survives shadows."
        ),
        phrase("Drag the red line. Then add darkness, and compare the two methods."),
    ),
    "clean": Stage(
        phrase("Clean"),
        phrase(
            "The frame and the rivets are white too, and would stick to the characters. A row through the text changes "
            "between black and white many times, and a row through the frame does not, so quiet rows are blanked. "
            "The BP network paper blanks fixed positions, which needs an exactly cut plate."
        ),
        phrase("Drag the red line to the left until the rivets count as text. What happens to the readings?"),
    ),
    "skeleton": Stage(
        phrase("Skeleton"),
        phrase(
            "Each round peels one layer of pixels off the strokes, but never breaks one. Bold and light print then end "
            "as the same thin line. The BP network paper runs six rounds, and counts its features on the result."
        ),
        phrase("Click a character and go through the rounds. Then add noise, and watch it grow into branches."),
    ),
    "segment": Stage(
        phrase("Segment"),
        phrase(
            "The plate is cut into characters. The BP network paper cuts at the standard's fixed positions, and "
            "describes three other ways: cut at the projection's valleys, slide the whole layout to its best fit, or "
            "gather connected pieces around the expected centres."
        ),
        phrase("Click a method to use it. Then add slant until the valleys fill. Which method fails first?"),
    ),
    "features": Stage(
        phrase("Features"),
        phrase(
            "A classifier sees numbers, so each character is centred, scaled and measured. The BP network paper counts "
            "white pixels in 8 zones, along 4 lines and in all, and the RBF and genetic papers take a grid of pixels. "
            "The grey-wolf SVM paper takes HOG: the directions of the edges in each small cell."
        ),
        phrase("Click two characters that look alike. Which of the numbers tell them apart?"),
    ),
    "classify": Stage(
        phrase("Classify"),
        phrase(
            "Each paper's classifier scores every character that the position allows, and its best three answers are "
            "shown. The deep engine skips stages 2 to 6 and reads the whole plate at once."
        ),
        phrase("Add blur or noise, a little at a time. Which method breaks first, and on which character?"),
    ),
}
