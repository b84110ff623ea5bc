import shutil

import numpy as np
from PIL import Image
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QToolButton

from lprgui.gui.label.numbering_dialog import NumberingDialog
from lprgui.imaging.chain import trace_plate
from lprgui.labelling.worklist import View
from lprgui.learning.methods import make_classifier
from lprgui.plates.alphabet import DIGITS
from lprgui.plates.render import render_character, render_plate
from lprgui.samples.dataset import load_characters
from lprgui.training.lettering import plate_typeface
from lprgui.training.rendering import photographed


def test_90_keystrokes_label_90_digits_that_teach_the_rbf_network_to_read_a_plate(user, tmp_path, save_to):
    rng = np.random.default_rng(5)
    digits = "".join(rng.permutation(list(DIGITS * 9)))
    (folder := tmp_path / "unnamed").mkdir()
    for number, digit in enumerate(digits):
        Image.fromarray(photographed(digit, rng)).save(folder / f"scan {number}.png")
    sources = {path: path.read_bytes() for path in folder.iterdir()}

    user.open(folder).type(digits)
    assert len(digits) == 90
    assert user.saved_labels == digits

    save_to(tmp_path / "paper")
    user.choose("Digits named 00.bmp")
    assert sorted(path.name for path in (tmp_path / "paper").iterdir()) == [f"{n:02}.bmp" for n in range(90)]
    samples = load_characters(tmp_path / "paper")
    network = make_classifier("rbf", augment_to=60).fit(samples.pictures, samples.labels)
    for number in ("京A12345", "沪B67890"):
        characters = trace_plate(render_plate(number, typeface=plate_typeface)).characters
        assert "".join(network.predict(characters[2:])) == number[2:]
    assert {path: path.read_bytes() for path in sources} == sources


def test_a_suggestion_is_a_label_only_once_enter_accepts_it(user, characters):
    user.open(characters("7K3")).await_model()
    assert user.tab.characters.inspector.label.text() == "7"
    assert user.saved_labels == "..."
    user.press("Return", "Space", "Return")
    assert user.saved_labels == "7.3"


def test_one_key_accepts_all_in_sight_and_nothing_that_is_out_of_sight(user, characters):
    user.open(characters("7" * 120)).await_model()
    user.type("2")
    grid = user.grid
    whole = [grid.viewport().rect().contains(grid.visualRect(grid.model().index(row))) for row in range(120)]
    user.until(lambda: all(map(user.worklist.has_preview, grid.samples[: sum(whole)])))
    user.press("Shift+Return")
    assert 50 < sum(whole) < 120
    assert user.saved_labels == "2" + "".join("7" if seen else "." for seen in whole[1:])
    assert grid.row == sum(whole)
    user.press("Ctrl+Z")
    assert user.saved_labels == "2" + "." * 119


def test_provinces_come_by_pinyin_by_input_method_and_from_the_palette(user, characters):
    user.open(characters("皖京京沪粤苏"))
    user.type("/w/j1/j")
    assert "津" in user.tab.characters.inspector.remark.text()
    user.press("Return")
    composed = QInputMethodEvent()
    composed.setCommitString("沪")
    QApplication.sendEvent(user.grid, composed)
    next(button for button in user.tab.characters.findChildren(QToolButton) if button.text() == "粤").click()
    user.press("F4")
    user.type("s1")
    assert user.saved_labels == "皖京京沪粤苏"


def test_several_samples_are_labelled_rejected_and_cleared_at_once(user, characters):
    user.open(characters("AAA12"))
    user.press("Shift+Right", "Shift+Right")
    user.type("a")
    user.press("Shift+Right")
    user.type("-")
    assert user.saved_labels == "AAA--"
    user.press("Ctrl+A", "Del")
    assert user.saved_labels == "....."
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.saved_labels == "AAA.."


def test_a_key_that_no_plate_uses_says_so_and_labels_nothing(user, characters):
    user.open(characters("12")).type("i")
    assert "“I”" in user.tab.characters.inspector.remark.text()
    assert (user.saved_labels, user.grid.row) == ("..", 0)


def test_filters_find_the_unlabelled_a_class_the_copies_and_the_disputed(user, characters):
    folder = characters("7743")
    shutil.copy(folder / "s000.png", folder / "s004.png")
    user.open(folder).await_model()
    user.type("7K7")
    filters = user.tab.characters.filters
    views = {View.UNLABELLED: [3, 4], "7": [0, 2], View.DUPLICATES: [0, 4], View.DISPUTED: [1, 2]}
    for view, numbers in views.items():
        filters.choose(view)
        assert sorted(user.grid.samples) == [f"s{number:03}.png" for number in numbers]
        assert filters.currentItem().text(1) == "2"
    user.press("Return", "Return")
    assert user.saved_labels == "774.."


def test_a_label_that_i_keep_leaves_model_disagrees_for_good(start, characters):
    user, folder = start(), characters("7777")
    user.open(folder).await_model()
    user.type("KKKK")
    user.tab.characters.filters.choose(View.DISPUTED)
    *kept, left = user.grid.samples
    user.press("Space")
    user.type("k")
    user.choose("Keep my label")
    assert user.worklist.disputed == {left}
    user.press("Ctrl+Z")
    assert user.worklist.disputed == {kept[-1], left}
    user.press("Ctrl+Y")

    later = start()
    later.open(folder).await_model()
    assert (later.saved_labels, later.worklist.disputed) == ("KKKK", {left})
    later.tab.characters.reveal(kept[0])
    later.type("x")
    assert later.worklist.disputed == {kept[0], left}


def test_samples_are_ordered_by_doubt_and_by_character(user, characters):
    folder = characters("7373")
    Image.fromarray(np.pad(np.maximum(render_character("8"), render_character("K")), 6)).save(folder / "smudge.png")
    user.open(folder).await_model()
    user.press("F6")
    certainties = [user.worklist.finding(sample).confidence for sample in user.grid.samples]
    assert certainties == sorted(certainties)
    user.press("F6")
    assert [user.worklist.accepted(sample) for sample in user.grid.samples if sample != "smudge.png"] == list("3377")


def test_numbered_names_are_previewed_both_ways_and_count_only_once_chosen(user, characters):
    user.open(characters("00112233445566778899", "{:02}.bmp"))
    assert user.tab.numbered.isVisible()
    assert not user.worklist.labels
    user.choose("Labels from file names…")
    dialog = user.tab.findChild(NumberingDialog)
    user.until(lambda: all(picture.pixels is not None for picture in dialog.pictures["19.bmp"]))
    assert len(dialog.pictures["19.bmp"]) == 2
    dialog.buttons["blocks"].click()
    assert user.saved_labels == "00112233445566778899"
    user.until(lambda: not user.tab.numbered.isVisible())


def test_a_damaged_picture_is_marked_and_the_rest_can_be_labelled(user, characters):
    folder = characters("12")
    (folder / "s000.png").write_text("no picture")
    user.open(folder).await_model()
    user.until(lambda: "cannot be read" in user.tab.characters.inspector.remark.text())
    user.press("Return", "Space", "Return")
    assert user.saved_labels == ".2"


def test_a_model_of_my_own_suggests_only_when_i_ask(user, characters):
    user.open(characters("K")).await_model()
    user.tab.use_model(make_classifier("template", augment_to=0).fit([*map(render_character, "0011")], list("0011")))
    assert user.worklist.accepted("s000.png") == "K"
    user.choose("Suggest with my last model")
    user.await_model()
    assert user.worklist.accepted("s000.png") in "01"


def test_a_mistake_in_the_confusion_matrix_is_fixed_and_trained_on(user, characters, qtbot):
    folder = characters("00112233445566778899", "{:02}.bmp")
    samples = load_characters(folder, "blocks")
    user.tab.show_sample(folder, samples.paths[13], samples.numbering)
    user.settle()
    assert user.grid.current == "13.bmp"
    user.type("g")
    with qtbot.waitSignal(user.tab.train_requested) as request:
        user.press("Ctrl+R")
    assert "".join(load_characters(*request.args).labels) == "0011223344556G778899"


def test_a_dropped_table_is_imported_as_one_step(user, characters, messages):
    folder = characters("京7")
    (folder / "mine.csv").write_bytes("文件名,标签\r\ns000.png,京\r\ns001.png,7\r\ngone.png,1\r\n".encode("gbk"))
    user.open(folder / "mine.csv")
    assert user.saved_labels == "京7"
    assert "gone.png" in messages()[0]
    user.choose("Undo")
    assert user.saved_labels == ".."


def test_a_folder_with_no_pictures_is_named_and_the_open_set_stays(user, characters, tmp_path, messages):
    (tmp_path / "bare").mkdir()
    user.open(characters("1")).open(tmp_path / "bare")
    assert "no pictures" in messages()[0]
    assert user.grid.samples == ["s000.png"]
