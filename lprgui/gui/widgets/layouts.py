"""Rows, columns and stacks, each written as the list of its parts."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QStackedWidget, QVBoxLayout, QWidget

Box = TypeVar("Box", bound=QBoxLayout)
# A number is a gap in pixels. A part in a pair takes that share of the spare room, and `SPRING` is empty room.
LayoutPart = QWidget | QLayout | int | None | tuple[QWidget | QLayout | None, int]
Margins = tuple[int, int, int, int] | None  # left, top, right and bottom; None for the style's own

SPRING = None


def make_row(
    *parts: LayoutPart, on: QWidget | None = None, margins: Margins = (0, 0, 0, 0), spacing: int = -1
) -> QHBoxLayout:
    return fill(_prepared(QHBoxLayout(), on, margins, spacing), *parts)


def make_column(
    *parts: LayoutPart, on: QWidget | None = None, margins: Margins = (0, 0, 0, 0), spacing: int = -1
) -> QVBoxLayout:
    return fill(_prepared(QVBoxLayout(), on, margins, spacing), *parts)


def make_stack(*pages: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for page in pages:
        stack.addWidget(page)
    return stack


def as_widget(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def fill(box: Box, *parts: LayoutPart) -> Box:
    for entry in parts:
        part, share = entry if isinstance(entry, tuple) else (entry, 0)
        if isinstance(part, QWidget):
            box.addWidget(part, share)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        elif part is SPRING:
            box.addStretch(share)
        else:
            box.addSpacing(part)
    return box


def _prepared(box: Box, on: QWidget | None, margins: Margins, spacing: int) -> Box:
    if on is not None:
        on.setLayout(box)
    if margins:
        box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    return box
