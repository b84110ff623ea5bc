import numpy as np
import pytest

from lprgui.engines.deep.decode import decode
from lprgui.engines.deep.shapes import BLANK, CLASSES, SLOTS


def probabilities(text, position=0, **rivals):
    slots = np.eye(len(CLASSES), dtype=np.float32)[[*map(CLASSES.index, text), BLANK, BLANK][:SLOTS]]
    for rival, chance in rivals.items():
        slots[position, CLASSES.index(text[position])] -= chance
        slots[position, CLASSES.index(rival)] = chance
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


def test_local_odds_settle_a_close_province_and_add_no_confidence():
    assert decode(probabilities("川A3K579", 0, 辽=0.7), {"川": 10}).candidates[0] == ("川A3K579", pytest.approx(0.3))
    assert decode(probabilities("川A3K579", 0, 辽=0.97), {"川": 10}).candidates[0].text == "辽A3K579"


@pytest.mark.parametrize(("hidden", "text"), [(0.6, "京N3K579"), (0.9, "京N3K57?")])
def test_partly_seen_character_is_guessed_and_an_unseen_one_is_not(hidden, text):
    assert decode(probabilities("京N3K579", 6, **{"?": hidden})).candidates[0].text == text
