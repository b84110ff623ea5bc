"""Gives `lprgui.language.tr`, and Qt's own dialogs, the chosen language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lprgui.files import RESOURCES
from lprgui.language import use_translator

CONTEXT = "lprgui"
FOLDER = RESOURCES / "translations"
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}  # each in its own words, so never translated

_qt_words, _words_that_qt_lacks = QTranslator(), QTranslator()


def use_language(choice: str) -> None:
    """`choice` is a key of `LANGUAGES`, or `system`. Widgets that already exist keep their words."""
    code = load_catalogue(choice)
    for words, name, folder in (
        (_qt_words, "qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        (_words_that_qt_lacks, "dialogs", str(FOLDER)),
    ):
        QCoreApplication.removeTranslator(words)
        if words.load(f"{name}_{code}.qm", folder):
            QCoreApplication.installTranslator(words)
    # Calendars take the names of months and days from the locale.
    QLocale.setDefault(QLocale.system() if QLocale.system().language() == QLocale(code).language() else QLocale(code))


def load_catalogue(choice: str) -> str:
    """Set the language of `tr` alone, which needs no application. Returns its key in `LANGUAGES`."""
    code = choice if choice in LANGUAGES else _system_language()
    catalogue = QTranslator()
    is_loaded = catalogue.load(f"{CONTEXT}_{code}.qm", str(FOLDER))
    use_translator((lambda text: catalogue.translate(CONTEXT, text) or text) if is_loaded else str)
    return code


def _system_language() -> str:
    return "zh_CN" if next(iter(QLocale.system().uiLanguages()), "").startswith("zh") else "en"
