"""The main window: the menus and the tab bar, starting up, and closing cleanly."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QTabBar

from lprgui.errors import InputError
from lprgui.gates.addresses import Address
from lprgui.gates.supervisor import Supervisor
from lprgui.gui import preferences, theme
from lprgui.gui.events import listen, when_done
from lprgui.gui.gates.monitor import GateMonitor
from lprgui.gui.gates.notices import GateNotices
from lprgui.gui.help import show_about, show_shortcuts
from lprgui.gui.settings import settings
from lprgui.gui.tabs import TABS, Tabs
from lprgui.gui.translation import LANGUAGES
from lprgui.gui.widgets.actions import ICON_SIZE, make_action
from lprgui.gui.widgets.layouts import as_widget, make_column, make_row
from lprgui.gui.widgets.status import status_shown
from lprgui.gui.widgets.text import confirm, show_error
from lprgui.gui.workbench.batch_panel import unfinished_paths
from lprgui.gui.workbench.openers import local_paths
from lprgui.gui.worker import stop_tasks
from lprgui.language import tr
from lprgui.records.gates import Gate
from lprgui.records.history import History
from lprgui.records.store import RecordStore

_FIRST_SIZE = QSize(1440, 860)
_ROOM_FOR_ICONS = 1080  # pixels
_MESSAGE_MS = 8000
_HOUR_MS = 3_600_000
_CLOSING_PATIENCE_MS = 300


class MainWindow(QMainWindow):
    def __init__(self, scratch: Path, sources: Sequence[Path | str] = ()) -> None:
        """`scratch` is a folder for what need not outlast the program. Text among `sources` is a camera's address."""
        super().__init__()
        self.sources_to_reopen: list[Path] | None = None  # set if it closes only to change its language
        self.asks_before_closing = True  # if gates are running
        self._is_closing = False
        self.history = self._open_history(scratch)
        self.store = RecordStore(self.history)
        self.supervisor = Supervisor(settings.kept_engine, self.history)
        listen(self, settings.engine_changed, self.supervisor.use)
        self.monitor = GateMonitor(self.supervisor, self)
        self.notices = GateNotices(self.monitor)
        self.tabs = Tabs(self.store, self.monitor, scratch)
        self.workbench = self.tabs.workbench
        self.menus = QMenuBar()
        self.tab_bar = QTabBar(expanding=False, usesScrollButtons=False)
        self._tab_menus: dict[QMenu, str] = {}
        self.setWindowTitle("lprgui")
        self.setAcceptDrops(True)
        listen(self, status_shown, self._say)
        self._lay_out()
        self._build_menus()
        self.tabs.menu_added.connect(self._add_menu)
        self.tabs.switched.connect(self._follow_tab)
        self.tabs.switched.connect(self.notices.follow_tab)
        self.notices.gates_requested.connect(self._show_gates)
        listen(self, self.store.submitted, partial(when_done, self))
        hourly = QTimer(self, interval=_HOUR_MS)
        hourly.timeout.connect(self.store.expire)
        hourly.start()
        self.store.expire()
        self._open_first(sources)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the tabs' icons leave their room to the menus."""
        for place, (_, icon) in enumerate(TABS.values()):
            self.tab_bar.setTabIcon(place, theme.icon(icon) if self.width() >= _ROOM_FOR_ICONS else QIcon())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_paths(event.mimeData()) or event.mimeData().hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would delete its file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        tab, paths = self.tabs.currentWidget(), local_paths(event.mimeData())
        if paths and tab and hasattr(tab, "open_paths"):
            tab.open_paths(paths)
        else:
            self.tabs.switch_to("workbench")
            self.workbench.openers.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._is_closing and not (self._may_stop_gates() and self.tabs.can_close()):
            self.sources_to_reopen = None
            event.ignore()
            return
        patience_ms = 0 if self._is_closing else _CLOSING_PATIENCE_MS  # repeated waits would freeze the window
        self.workbench.lessons.training.trainer.stop()  # which keeps the best model so far
        if not self._is_closing:
            self.workbench.lesson_files.remember()
            settings.tab = self.tabs.current
        self._is_closing = True
        self.workbench.lessons.make_way()  # a presentation has a window of its own
        preferences.save_layout(self)
        if all([self.supervisor.close(patience_ms / 1000), stop_tasks(self, patience_ms)]):
            self.history.close()
            settings.is_resuming = False
        else:
            event.ignore()
            self.setEnabled(False)
            self.statusBar().showMessage(tr("Finishing the work in hand…"))
            QTimer.singleShot(50, self, self.close)

    def _open_history(self, scratch: Path) -> History:
        try:
            return History()
        except InputError as error:
            show_error(self, f"{error}\n\n" + tr("You can go on, but what is read now will not be kept."))
            return History(scratch / "history.sqlite")

    def _open_first(self, sources: Sequence[Path | str]) -> None:
        self._adopt_watched_folder()
        self.supervisor.start()
        if paths := [source for source in sources if isinstance(source, Path)]:
            self.workbench.open_paths(paths)
        elif unfinished := unfinished_paths():
            self.workbench.open_paths(unfinished)
            self._say(tr("Going on with the photos that were being read last time."))
        self.workbench.lesson_files.resume(with_photos=not self.workbench.batch.is_busy)
        known = {gate.source for gate in self.supervisor.saved.all()}
        if known and not paths:
            self._show_gates()
        elif not self.workbench.batch.is_busy and settings.tab in TABS:
            self.tabs.switch_to(settings.tab)
        for address in sources:
            if isinstance(address, str) and Gate("", "camera", Address.of(address).public).source not in known:
                self._add_gate(address)

    def _adopt_watched_folder(self) -> None:
        """A folder that the settings say is watched becomes a gate."""
        if Path(folder := settings.watched_folder).is_absolute():
            with suppress(InputError):
                name = Path(folder).name or folder
                self.supervisor.saved.save(Gate(name, "folder", folder, watched_until=settings.watched_until))
            settings.watched_folder = ""

    def _may_stop_gates(self) -> bool:
        if not self.asks_before_closing or not (names := ", ".join(self.supervisor.session.running)):
            return True
        if self.sources_to_reopen is not None:
            question = tr(
                "The window opens again in the new language, and the gates are not watched for those seconds."
            )
            return confirm(self, question, tr("Open it again now"))
        question = tr("While the window is closed, nothing watches {gates}, and no barrier is told to open.")
        return confirm(self, question.format(gates=names), tr("Stop the gates"))

    def _lay_out(self) -> None:
        for title, _ in TABS.values():
            self.tab_bar.addTab(tr(title))
        self.tab_bar.setObjectName("tabs")
        self.tab_bar.setIconSize(ICON_SIZE)
        self.tab_bar.currentChanged.connect(self._switch)
        top = make_row((self.menus, 1), self.tab_bar, margins=(2, 4, 8, 0))
        top.setAlignment(self.menus, Qt.AlignmentFlag.AlignVCenter)
        self.setMenuWidget(as_widget(top))
        self.tabs.setContentsMargins(8, 4, 8, 0)
        self.setCentralWidget(as_widget(make_column(self.notices, (self.tabs, 1), spacing=0)))
        self.statusBar().setSizeGripEnabled(False)
        if not self.restoreGeometry(settings.layout("window")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.workbench.setFocus()

    def _build_menus(self) -> None:
        file_menu = self.workbench.file_menu()
        self.menus.addMenu(file_menu)
        for action in file_menu.actions():
            # The entries work from any tab, but there the keys may be that tab's own.
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            action.triggered.connect(self._show_workbench)
        file_menu.addAction(
            make_action(self, tr("Watch a camera or a folder…"), self._add_gate, icon="cctv", shortcut="Ctrl+K")
        )
        file_menu.addSeparator()
        file_menu.addAction(make_action(self, tr("Quit"), self.close, shortcut="Ctrl+Q"))
        self._view_menu = view = self.menus.addMenu(tr("&View"))
        for number, (name, (title, icon)) in enumerate(TABS.items(), 1):
            view.addAction(
                make_action(self, tr(title), partial(self.tabs.switch_to, name), icon=icon, shortcut=f"Ctrl+{number}")
            )
        view.addSeparator()
        view.addActions([self.workbench.lessons.stages_switch, self.workbench.lessons.training_switch])
        view.addSeparator()
        system = {"system": tr("As the system")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        preferences.add_choice(view, tr("Theme"), "theme", themes, lambda: theme.apply(settings.theme))
        preferences.add_choice(view, tr("Language / 语言"), "language", system | LANGUAGES, self._reopen)
        view.addAction(
            make_action(self, tr("Full screen"), self._toggle_full_screen, icon="fullscreen", shortcut="F11")
        )
        help_menu = self.menus.addMenu(tr("&Help"))
        help_menu.addAction(
            make_action(self, tr("Keyboard shortcuts"), self._show_shortcuts, icon="keyboard-outline", shortcut="F1")
        )
        help_menu.addAction(make_action(self, tr("Show the sample photo"), self._show_sample, icon="car-outline"))
        help_menu.addAction(make_action(self, tr("About lprgui"), lambda: show_about(self), icon="information-outline"))
        for menu in self.workbench.menus():
            self._add_menu("workbench", menu)

    @Slot(str, object)
    def _add_menu(self, tab: str, menu: QMenu) -> None:
        self.menus.insertMenu(self._view_menu.menuAction(), menu).setVisible(tab == self.tabs.current)
        self._tab_menus[menu] = tab

    @Slot(int)
    def _switch(self, position: int) -> None:
        self.tabs.switch_to(list(TABS)[position])

    @Slot(str)
    def _follow_tab(self, name: str) -> None:
        self.tab_bar.setCurrentIndex(list(TABS).index(name))
        for menu, tab in self._tab_menus.items():
            menu.menuAction().setVisible(tab == name)

    @Slot()
    def _show_workbench(self) -> None:
        if not self._is_closing:
            self.tabs.switch_to("workbench")

    @Slot()
    def _show_gates(self) -> None:
        self.tabs.switch_to("gates")

    def _add_gate(self, source: str = "") -> None:
        self._show_gates()
        self.tabs.gates.add_gate(source)

    @Slot(str)
    def _say(self, text: str) -> None:
        self.statusBar().showMessage(text, _MESSAGE_MS)

    def _show_sample(self) -> None:
        self._show_workbench()
        self.workbench.show_sample()

    def _show_shortcuts(self) -> None:
        menus = (QMenu.menuInAction(action) for action in self.menus.actions() if action.isVisible())
        show_shortcuts(self, (menu for menu in menus if isinstance(menu, QMenu)))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _reopen(self) -> None:
        self.sources_to_reopen = list(self.workbench.batch.opened)
        self.close()
