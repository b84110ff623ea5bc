from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QRawFont
from PySide6.QtWidgets import QDialogButtonBox

from lprgui.gui import translation
from lprgui.language import tr
from lprgui.plates.typefaces import TEXT_FONT
from tools.translations import catalogues, literals, translations, update

AWKWARD = 'Open “{name}”…\n"a" & <b> \\ 100 %'


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    translation.use_language("en")


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def test_a_text_goes_from_the_code_through_the_catalogue_to_the_window(tmp_path, monkeypatch):
    code, catalogue = tmp_path / "code.py", tmp_path / "lprgui_zh_CN.ts"
    code.write_text(f"tr({AWKWARD!r}); phrase('Gone')", "utf-8")
    update(catalogue, tmp_path)
    tree = ElementTree.parse(catalogue)
    for element in tree.iter("translation"):
        element.text, element.attrib = "打开{name}", {}
    tree.write(catalogue, "utf-8")
    code.write_text(f"class Tab:\n    tr({AWKWARD!r} if x else 'New')", "utf-8")
    update(catalogue, tmp_path)
    assert translations(catalogue) == {AWKWARD: "打开{name}", "New": ""}
    monkeypatch.setattr(translation, "FOLDER", tmp_path)
    translation.use_language("zh_CN")
    assert (tr(AWKWARD), tr("New")) == ("打开{name}", "New")
    translation.use_language("en")
    assert tr(AWKWARD) == AWKWARD


@pytest.mark.parametrize("call", ['tr(f"{x} photos")', 'tr("a" + x)', 'phrase("{x}".format(x=1))'])
def test_a_text_that_is_pieced_together_is_refused(tmp_path, call):
    (tmp_path / "code.py").write_text(f"\n{call}")
    with pytest.raises(ValueError, match=r"code\.py:2"):
        literals(tmp_path)


@pytest.mark.parametrize(("system", "cancel"), [("zh_CN", "取消"), ("zh_TW", "取消"), ("de_DE", "Cancel")])
def test_qt_s_own_dialogs_follow_the_system(monkeypatch, system, cancel):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    translation.use_language("system")
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert buttons.buttons()[0].text().startswith(cancel)


@pytest.mark.parametrize("catalogue", catalogues(), ids=lambda path: path.stem)
def test_translations_are_compiled_keep_their_fields_and_fit_the_shipped_font(catalogue):
    translation.use_language(catalogue.stem.removeprefix("lprgui_"))
    done = {source: text for source, text in translations(catalogue).items() if text}
    font = QRawFont(str(TEXT_FONT), 12)
    assert [source for source, text in done.items() if tr(source) != text] == []
    assert [source for source, text in done.items() if fields(source) != fields(text)] == []
    assert {c for c in "".join(done.values()) if c.isprintable() and not font.supportsCharacter(ord(c))} == set()
