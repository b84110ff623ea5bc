import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt


@pytest.fixture
def views(user):
    user.panel.enlarge_action.setChecked(True)
    user.panel.resize(1010, 680)
    return user.panel.views


def settled(user, views):
    canvas = views.map.canvas
    user.until(lambda: canvas.inspection and not views._task.running)
    assert not user.panel.grab().isNull()
    return canvas.inspection


def click(user, canvas, place):
    point = QPoint(*(place * np.array(canvas.size().toTuple())).round().astype(int).tolist())
    user.qtbot.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=point)


def test_a_click_on_the_map_shows_the_sample_and_lights_up_its_output(user, views):
    run = user.train("bp", epochs=40, first_layer=9)
    regions = settled(user, views).regions
    click(user, views.map.canvas, regions.places[regions.captions[7]])
    seen = settled(user, views)
    assert views.map.verdict.text().startswith("This 7 is read as 7")
    assert views.map.sample.pixels is seen.picture
    assert views.diagram.title.text() == "Network 13-9-10"
    assert seen.wiring.signals[-1].argmax() == 7
    assert views.insights.isHidden()
    user.qtbot.keyClick(views.map.canvas, Qt.Key.Key_Right)
    assert run.probe == seen.probe + 1
    click(user, views.map.canvas, np.array([0.005, 0.005]))
    settled(user, views)
    assert views.map.verdict.text().startswith("This blend")


def test_the_replay_goes_back_to_an_untrained_network_and_leaves_the_model_alone(user, views):
    run = user.train("bp", epochs=40)
    last = settled(user, views).regions
    views.slider.setValue(0)
    first = settled(user, views).regions
    assert views.step.text() == "Epoch 1"
    assert first.misread.mean() > 0.5 > 0.1 > last.misread.mean()
    assert np.array_equal(first.places, last.places)
    assert user.models == [run.model]
    user.panel.enlarge_action.setChecked(False)
    assert run.shown == (run.steps, run.model)


def test_a_method_that_is_no_small_network_has_the_map_and_its_own_picture(user, views):
    user.train("bp", epochs=2)
    settled(user, views)
    run = user.train("rbf")
    assert not settled(user, views).regions.misread.any()
    assert views.diagram.isHidden()
    assert views.insights.isVisible()
    assert views.insights.mosaic.tiles is run.insight.pictures


def test_the_papers_digit_network_is_drawn_under_the_photo(user):
    user.train("bp", "paper", epochs=3)
    diagram = user.panel.views.diagram
    user.until(diagram.isVisible)
    assert diagram.title.text() == "Network 1-1-22-1"
    assert not user.panel.grab().isNull()
