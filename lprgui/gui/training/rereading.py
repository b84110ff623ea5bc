"""The selected plate's characters, as the learning model reads them just now."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt, QTimer, Slot
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.figure import Figure
from lprgui.gui.widgets.pictures import to_image
from lprgui.gui.widgets.status import show_status
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.training.answers import CharacterAnswer, read_characters

_BETWEEN_READINGS_MS = 120
_INKS: dict[str, theme.Role] = {"right": "good", "wrong": "danger", "untaught": "disabled", "unchecked": "text"}


class _Characters(QWidget):
    """Each picture over its answer, and a bar for the confidence."""

    def __init__(self) -> None:
        super().__init__()
        self.images: list[QImage] = []
        self.answers: list[CharacterAnswer] = []
        self.setMinimumSize(150, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.images:
            return
        pitch = min(self.width() / len(self.images), (self.height() - 6) / 2.75)
        width = 0.86 * pitch
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            font = painter.font()
            font.setPixelSize(round(0.72 * pitch))
            painter.setFont(font)
            for place, image in enumerate(self.images):
                answer = self.answers[place] if self.answers else None
                painter.setOpacity(0.3 if answer and answer.verdict == "untaught" else 1)
                painter.drawImage(QRectF(place * pitch, 4, width, 1.55 * pitch), image)
                painter.setOpacity(1)
                if answer:
                    _paint_answer(painter, answer, QRectF(place * pitch, 4 + 1.55 * pitch, width, 1.05 * pitch))


def _paint_answer(painter: QPainter, answer: CharacterAnswer, area: QRectF) -> None:
    font = painter.font()
    font.setStrikeOut(answer.verdict == "wrong")  # so that colour is not the only sign
    painter.setFont(font)
    painter.setPen(theme.colour(_INKS[answer.verdict]))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, answer.label)
    bar = QRectF(area.x(), area.bottom(), area.width(), area.height() / 9)
    painter.fillRect(bar, theme.colour("border"))
    bar.setWidth(answer.confidence * bar.width())
    painter.fillRect(bar, theme.colour(_INKS[answer.verdict]))


class Rereading(Figure):
    def __init__(self) -> None:
        super().__init__(tr("The plate, read by this model"))
        self.characters = _Characters()
        self.characters.setToolTip(
            tr("Marked against the number above. The bar is the confidence, and a dash means “not taught”.")
        )
        self.fill_with(self.characters)
        self._model: Classifier | None = None
        self._pictures: Sequence[np.ndarray] = ()
        self._number = ""
        self._task = Task(self, succeeded=self._show, failed=lambda error: show_status(str(error)))
        self._soon = QTimer(self, singleShot=True, interval=_BETWEEN_READINGS_MS)
        self._soon.timeout.connect(self._read)
        self._start_afresh()

    @property
    def answers(self) -> list[CharacterAnswer]:
        return self.characters.answers

    def show_pictures(self, pictures: Sequence[np.ndarray]) -> None:
        self._pictures = pictures
        self.characters.images = [to_image(picture) for picture in pictures]
        self._start_afresh()

    def expect(self, number: str) -> None:
        if number != self._number:
            self._number = number
            self._start_afresh()

    def use_model(self, model: Classifier | None) -> None:
        self._model = model
        if model is None:
            self._start_afresh()
        elif not self._soon.isActive():
            self._soon.start()

    def _start_afresh(self) -> None:
        self._task.cancel()
        self._show([])
        self._read()

    @Slot()
    def _read(self) -> None:
        if self._task.running:
            self._soon.start()
        elif self._model and self._pictures and self.window().isVisible():
            self._task.call(read_characters, self._model, self._pictures, self._number)

    @Slot(object)
    def _show(self, answers: list[CharacterAnswer]) -> None:
        self.characters.answers = answers
        self.characters.update()
        self.show_key([(self._summary(), "")])

    def _summary(self) -> str:
        verdicts: list[str] = [answer.verdict for answer in self.answers]
        right, wrong, unknown = map(verdicts.count, ("right", "wrong", "untaught"))
        if not self._pictures:
            return tr("Select a plate")
        if not verdicts:
            return tr("Read as it learns")
        if not right + wrong + unknown:
            return tr("The likeliest classes")
        text = tr("{right} of {count} right, {unknown} not taught") if unknown else tr("{right} of {count} right")
        return text.format(right=right, count=right + wrong, unknown=unknown)
