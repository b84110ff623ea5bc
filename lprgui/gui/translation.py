"""Gives `lprgui.language.tr`, and Qt's own dialogs, the chosen language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lprgui.files import RESOURCES
from lprgui.language import use_translator

CONTEXT = "lprgui"
FOLDER = RESOURCES / "translations"
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}  # each in its own words, so never translated

_installed: list[QTranslator] = []


def use_language(code: str) -> None:
    """`code` is a key of `LANGUAGES`, or `system`. Widgets that already exist keep their words."""
    if code not in LANGUAGES:
        code = "zh_CN" if next(iter(QLocale.system().uiLanguages()), "").startswith("zh") else "en"
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in (("qtbase", qt_folder), (CONTEXT, str(FOLDER))):
        translator = QTranslator()
        if translator.load(f"{catalogue}_{code}.qm", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    use_translator(lambda text: QCoreApplication.translate(CONTEXT, text))
