"""The stages, in three courses, and what an instructor would say about each."""

from typing import NamedTuple

from lprgui.language import phrase


class Stage(NamedTuple):
    title: str
    explanation: str
    experiment: str  # shown only in the window, where it can be tried


class Course(NamedTuple):
    title: str
    heading: str  # of its handout, as is the introduction
    introduction: str
    stages: dict[str, Stage]


_CLASSIC = {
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
            "white pixels, the RBF and genetic papers take a grid, and the SVM paper takes HOG, the edges' directions "
            "in each small cell. The built-in models take signed HOG, which also knows on which side the ink lies."
        ),
        phrase("Click two characters that look alike. Which of the numbers tell them apart?"),
    ),
    "classify": Stage(
        phrase("Classify"),
        phrase(
            "Each classifier scores every character, and its best three answers are shown. The classic engine takes "
            "the BP network's, and asks a second network about a doubtful province. The deep engine skips stages 2 "
            "to 6."
        ),
        phrase("Add blur or noise, a little at a time. Which method breaks first, and on which character?"),
    ),
}

_DEEP = {
    "find": Stage(
        phrase("Heat map"),
        phrase(
            "Nobody told this network about colours or edges: it learnt from examples what a plate looks like. It "
            "gives each cell of a small copy of the photo a score and four corners. Warm cells go on to the reader."
        ),
        phrase("Add darkness and blur until the warm spot cools. What else in the photo is warm?"),
    ),
    "straighten": Stage(
        phrase("Straighten"),
        phrase(
            "The finder's corners are rough, so the plate is cut out with a margin. These pixels are all that the "
            "reader gets: nothing is binarised or cut into characters. It also says where the corners really are."
        ),
        phrase("Mark the corners badly on purpose. How far off can they be before the reader gives up?"),
    ),
    "layers": Stage(
        phrase("Feature maps"),
        phrase(
            "Each map shows where one small learnt filter found its pattern. Early filters answer to colours and "
            "edges. Later ones combine the earlier maps, and answer to strokes and then to parts of characters."
        ),
        phrase("Point at the maps. Find one for upright strokes, and one for level ones. Then cover a character."),
    ),
    "attention": Stage(
        phrase("Attention"),
        phrase(
            "The reader has a slot for each character, which spreads its attention over the cells of the last maps. "
            "Each cell already knows the pixels far around it, so a few are enough. This is segmenting with no cuts."
        ),
        phrase("Point at each slot. Then add slant, or cover a character. Does its slot look elsewhere?"),
    ),
    "probabilities": Stage(
        phrase("Probabilities"),
        phrase(
            "Each slot scores every character, and two more classes: hidden, and the number's end. Softmax turns the "
            "scores into probabilities. A number is right only if every slot is, so these are multiplied."
        ),
        phrase("Cover a little of one character, then more. Which rival rises, and would you have guessed it too?"),
    ),
    "looks": Stage(
        phrase("Second look"),
        phrase(
            "A sure first look is the answer. In doubt, the reader looks again at its own corners, and then in other "
            "framings, which make different mistakes. The well-aimed looks are averaged, and surer ones count for more."
        ),
        phrase("Add blur until it looks again. Click a look, and go back through the stages to see inside it."),
    ),
}

_SINGLE = {
    "character": Stage(
        phrase("One character"),
        phrase(
            "The RBF paper's program takes one digit's picture, shows its 16 × 16 grid, and names it. Here every model "
            "answers, with no position on a plate to help it. Open or paste a picture, or draw on this one."
        ),
        phrase("Turn a 7 into a Z, a little at a time. Then draw your own 2. Were the models taught handwriting?"),
    ),
}

COURSES = {
    "classic": Course(
        phrase("Classic chain"),
        phrase("How a licence plate is read"),
        phrase(
            "These seven stages take one photo to its number. They follow four papers, each named here for its "
            "classifier: a BP network, an RBF network, a network bred by a genetic algorithm, and an SVM tuned by "
            "grey-wolf search."
        ),
        _CLASSIC,
    ),
    "deep": Course(
        phrase("Deep reader"),
        phrase("Inside the deep reader"),
        phrase(
            "Two small convolutional networks take one photo to its number: one finds the plate, and one reads it. "
            "Every picture here comes from their real run on this photo."
        ),
        _DEEP,
    ),
    "character": Course(phrase("One character"), phrase("How a character is named"), "", _SINGLE),
}
STAGES = _CLASSIC | _DEEP | _SINGLE


def course_of(stage: str) -> str:
    return next(name for name, course in COURSES.items() if stage in course.stages)
