import pytest

from harness.servers import WebhookServer
from lprgui.gates.setup import save_gate
from lprgui.gates.supervisor import Supervisor
from lprgui.records.gates import Gate, SavedGates
from lprgui.records.history import History
from tests.gates import fakes
from tests.reading.fakes import ColourEngine


@pytest.fixture(autouse=True)
def key_store(monkeypatch):
    return fakes.hasten(monkeypatch)


@pytest.fixture
def cameras(monkeypatch):
    return fakes.stage(monkeypatch)


@pytest.fixture
def webhook():
    with WebhookServer() as server:
        yield server


class Compound:
    """A history with its gates, and the events that they have given."""

    def __init__(self, history):
        self.history, self.saved = history, SavedGates(history.database)
        self.events, self.supervisors = [], []

    def add(self, name, source, direction="in", **fields):
        return save_gate(self.saved, Gate(name, "camera", "", direction, **fields), str(source))

    def run(self):
        self.supervisors.append(supervisor := Supervisor(ColourEngine(), self.history))
        supervisor.session.events.subscribe(self.events.append)
        supervisor.start()
        return supervisor

    def stop(self):
        while self.supervisors:
            assert self.supervisors.pop().close()

    def told(self, kind, count=1):
        """The events of this kind, once there are so many."""
        fakes.until(lambda: sum(isinstance(event, kind) for event in self.events) >= count)
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def records(self):
        return sorted(self.history.records(self.history.search()), key=lambda record: record.id)

    @property
    def messages(self):
        return [message.body for event in self.events for message in event.messages]

    @property
    def stored_bytes(self):
        return b"".join(file.read_bytes() for file in self.history.path.parent.iterdir() if file.stat().st_size)


@pytest.fixture
def compound():
    with History() as history:
        yield (compound := Compound(history))
        compound.stop()
