import numpy as np
import pytest

from lprgui.engines.deep.decode import decode
from lprgui.engines.deep.shapes import BLANK, SLOTS
from lprgui.plates.alphabet import ALPHABET


def probabilities(text, position=0, **rivals):
    slots = np.eye(BLANK + 1, dtype=np.float32)[[*map(ALPHABET.index, text), BLANK][:SLOTS]]
    for rival, chance in rivals.items():
        slots[position, ALPHABET.index(text[position])] -= chance
        slots[position, ALPHABET.index(rival)] = chance
    return slots


def test_doubtful_character_gives_other_candidates_in_order():
    candidates, confidences = decode(probabilities("京N3K579", 3, X=0.3, R=0.1))
    assert [text for text, _ in candidates] == ["京N3K579", "京N3X579", "京N3R579"]
    assert [chance for _, chance in candidates] == pytest.approx([0.6, 0.3, 0.1])
    assert confidences == pytest.approx((1, 1, 1, 0.6, 1, 1, 1))


def test_rules_settle_a_close_call():
    assert decode(probabilities("京N30579", 3, O=0.6)).candidates[0].text == "京N30579"


def test_rules_never_overwrite_a_clear_reading():
    assert decode(probabilities("京N30579", 3, O=0.97)).candidates[0].text == "京N3O579"


def test_reader_with_no_idea_has_no_confidence():
    assert decode(np.full((SLOTS, BLANK + 1), 1 / (BLANK + 1))).candidates[0].confidence < 1e-6
