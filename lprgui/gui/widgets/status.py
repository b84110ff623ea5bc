"""The one way to say in passing what has happened. The main window shows it in its status bar."""

from lprgui.events import Event

status_shown: Event[str] = Event()


def show_status(text: str) -> None:
    status_shown.emit(text)
