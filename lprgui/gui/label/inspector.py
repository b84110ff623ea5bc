"""The current sample, large, beside its normalised form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lprgui.gui.label.character_painter import shown
from lprgui.gui.widgets.pictures import Picture
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.labelling.editor import LabelEditor
from lprgui.language import tr


class Inspector(QWidget):
    def __init__(self, editor: LabelEditor) -> None:
        super().__init__()
        self._editor = editor
        self.picture, self.standard = Picture(), Picture(smooth=False)
        self.name, self.label, self.remark = Text(role="muted"), Text(), Text(wrap=True)
        self.label.setStyleSheet("font-size: 40pt")
        self.label_caption = Text(role="muted")
        captions = Text(tr("Sample"), "muted"), Text(tr("Normalised"), "muted"), self.label_caption
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.name, 0, 0, 1, 3)
        for column, (view, caption) in enumerate(zip((self.picture, self.standard, self.label), captions, strict=True)):
            layout.addWidget(view, 1, column)
            layout.addWidget(caption, 2, column)
            layout.setColumnStretch(column, 1)
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout.addWidget(self.remark, 3, 0, 1, 3)
        layout.setRowStretch(1, 1)
        layout.setRowMinimumHeight(1, 64)
        # Text of another length must not lay the page out again at every key.
        self.remark.setFixedHeight(2 * self.fontMetrics().height() + 4)
        for text in (self.name, self.label, self.remark, *captions):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            text.setSizePolicy(QSizePolicy.Policy.Ignored, text.sizePolicy().verticalPolicy())

    def show_sample(self, sample: str | None, selected: int, *, enter_replaces: bool) -> None:
        preview = self._editor.worklist.previews.get(sample or "")
        self.picture.set_picture(preview.picture if preview else None)
        self.standard.set_picture(preview.standard if preview else None)
        worklist = self._editor.worklist
        name = (
            tr("{count:,} samples selected").format(count=selected) if selected > 1 else worklist.title_of(sample or "")
        )
        self.name.setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideLeft, self.width()))
        label, suggestion = worklist.labels.get(sample or ""), worklist.finding(sample or "").suggestion
        self.label.tell(
            shown(label or suggestion or ""),
            "muted" if not label else "danger" if sample in worklist.disputed else "good",
        )
        self.label_caption.setText(tr("Suggestion") if suggestion and not label else tr("Label"))
        self.remark.tell(*(self._remark_on(sample, enter_replaces) if sample else ("", "")))

    def _remark_on(self, sample: str, enter_replaces: bool) -> tuple[str, TextRole]:
        worklist = self._editor.worklist
        finding = worklist.finding(sample)
        values = {"label": shown(finding.suggestion or ""), "share": finding.confidence}
        if finding.problem:
            return tr("This picture cannot be read: {cause}.").format(cause=finding.problem), "danger"
        if sample in worklist.disputed and enter_replaces:
            return tr("The model sees {label} ({share:.0%}). Enter takes that, and Space keeps yours.").format(
                **values
            ), "warning"
        if sample in worklist.disputed:
            return tr("The model sees {label} ({share:.0%}).").format(**values), "warning"
        if sample in worklist.duplicates:
            return tr("Another sample has the very same pixels."), "warning"
        if sample in worklist.labels:
            return (tr("Every sample has a label."), "good") if len(worklist.labels) == worklist.total else ("", "")
        if finding.suggestion:
            return tr("Enter accepts {label} ({share:.0%} sure), or type the label.").format(**values), ""
        return tr("Type the label."), ""
