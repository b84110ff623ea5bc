"""The window's look: light and dark colours, the font and the icons."""

from functools import cache
from string import Template
from typing import Literal, cast

import qtawesome
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from lprgui.files import RESOURCES
from lprgui.plates.typefaces import TEXT_FONT

Role = Literal[
    "window", "surface", "canvas", "hover", "border", "text", "muted", "disabled",
    "accent", "on_accent", "selection", "good", "warning", "danger",
]  # fmt: skip

_LIGHT_AND_DARK: dict[Role, tuple[str, str]] = {
    "window": ("#f1f3f7", "#15181e"),
    "surface": ("#ffffff", "#1f232b"),
    "canvas": ("#e3e7ee", "#0e1014"),
    "hover": ("#e9edf4", "#2b313c"),
    "border": ("#d5dae3", "#363d4a"),
    "text": ("#1a2130", "#e7eaf0"),
    "muted": ("#5c6679", "#9aa4b5"),
    "disabled": ("#a3abba", "#5d6676"),
    "accent": ("#1f62e0", "#6aa3ff"),
    "on_accent": ("#ffffff", "#0b1220"),
    "selection": ("#dbe7fd", "#263c61"),
    "good": ("#137a45", "#4fd08a"),
    "warning": ("#b45a00", "#ffb547"),
    "danger": ("#c92a35", "#ff7b82"),
}
_PALETTE_ROLES: dict[Role, tuple[str, ...]] = {
    "window": ("Window", "AlternateBase"),
    "surface": ("Base", "Button", "ToolTipBase", "Light"),
    "hover": ("Midlight",),
    "border": ("Mid", "Dark"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Accent", "Link"),
    "on_accent": ("HighlightedText",),
}

# They come before the Chinese font, which has no bold, and whose dots and quotes are as wide as a character.
_LATIN_FONTS = [RESOURCES / "fonts" / f"InterfaceLatin-{style}.otf" for style in ("Regular", "Bold")]

# For curves and marks. They show on both grounds, so a pen need not change with the theme.
SERIES = ("#3b82f6", "#f08a24", "#1fa971", "#d6519d", "#8b6cf0", "#14a8c2")

# Icons keep these very objects, so changing one in place recolours every icon that uses it.
_colours = {role: QColor(light) for role, (light, _) in _LIGHT_AND_DARK.items()}


class _Events(QObject):
    changed = Signal()
    forced_scheme: Qt.ColorScheme | None = None  # not every desktop lets Qt override its choice


events = _Events()


def colour(role: Role) -> QColor:
    return QColor(_colours[role])


@cache
def icon(name: str, role: Role = "text") -> QIcon:
    """A Material Design icon, such as `play` or `folder-open-outline`, that follows the theme."""
    return qtawesome.icon(f"mdi6.{name}", color=_colours[role], color_disabled=_colours["disabled"])


def apply(mode: str = "system") -> None:
    """Dress the application in `light` or `dark`. With `system`, it goes on following the system's choice."""
    hints = _prepared_application().styleHints()
    forced = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(mode)
    events.forced_scheme = forced
    hints.setColorScheme(forced or Qt.ColorScheme.Unknown)
    _recolour(hints.colorScheme())


@cache
def _prepared_application() -> QApplication:
    application = cast(QApplication, QApplication.instance())
    application.setStyle("Fusion")
    fonts = [QFontDatabase.addApplicationFont(str(path)) for path in (*_LATIN_FONTS, TEXT_FONT)]
    families = dict.fromkeys(family for font in fonts for family in QFontDatabase.applicationFontFamilies(font))
    system_font = application.font()
    application.setFont(QFont([*families, system_font.family()], max(system_font.pointSize(), 10)))
    application.styleHints().colorSchemeChanged.connect(_recolour)
    return application


def _recolour(system_scheme: Qt.ColorScheme) -> None:
    scheme = events.forced_scheme or system_scheme
    for role, shades in _LIGHT_AND_DARK.items():
        _colours[role].setRgb(QColor(shades[scheme == Qt.ColorScheme.Dark]).rgb())
    palette = QPalette(_colours["surface"], _colours["window"])
    for role, names in _PALETTE_ROLES.items():
        for name in names:
            palette.setColor(QPalette.ColorRole[name], _colours[role])
    for name in _PALETTE_ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[name], _colours["disabled"])
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
    shades_by_name = {str(role): shade.name() for role, shade in _colours.items()}
    tints = {f"{role}_tint": f"#22{shade[1:]}" for role, shade in shades_by_name.items()}
    application = _prepared_application()
    application.setPalette(palette)
    application.setStyleSheet(sheet.substitute(shades_by_name | tints, icons=(RESOURCES / "icons").as_posix()))
    events.changed.emit()
