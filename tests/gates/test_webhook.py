import json
import threading
import time

import pytest

from lprgui.gates.events import Arrived, Departed, Failed
from lprgui.gates.messages import Message
from lprgui.gates.setup import save_webhook
from lprgui.records.gates import Gate
from lprgui.records.lists import ListEntry
from lprgui.records.outbox import Outbox
from tests.gates.fakes import until
from tests.reading.fakes import number


@pytest.fixture
def outbox(compound, cameras, webhook):
    """Of a gate that has not started, at which the first vehicle is allowed."""
    cameras[0] = 1
    compound.history.lists.add("residents", [ListEntry(number(1), "3-201")], role="allow")
    compound.add("东门", "0")
    save_webhook(compound.saved, webhook.address)
    return Outbox(compound.history.database)


def opens(event):
    """The simplest barrier there is."""
    return event["access"] == "allowed"


def test_an_arrival_opens_the_barrier_once(compound, cameras, webhook, outbox, monkeypatch):
    monkeypatch.setattr("lprgui.gates.messages.LATE_AFTER", 600)
    save_webhook(compound.saved, f"http://me:pw@{webhook.host}/东?token=abc")
    compound.run()
    [event] = until(lambda: webhook.taken)
    wanted = {"event": "arrived", "gate": "东门", "direction": "in", "text": number(1), "review": False}
    assert event | wanted | {"delayed": False, "path": "/%E4%B8%9C?token=abc", "login": "Basic bWU6cHc="} == event
    assert (event["id"], event["lists"][0]["note"]) == (compound.records[0].crossing.event, "3-201")
    compound.stop()
    until(lambda: webhook.taken[1:])
    assert [(event["event"], opens(event)) for event in webhook.taken] == [("arrived", True), ("departed", False)]


def test_an_event_outlasts_a_dead_webhook_and_a_restart_and_then_opens_nothing(compound, webhook, outbox, monkeypatch):
    webhook.answer = lambda _: None
    supervisor = compound.run()
    until(lambda: webhook.requests > 2)
    assert "does not answer" in str(supervisor.session.webhook.problem)
    compound.stop()
    monkeypatch.setattr("lprgui.gates.messages.LATE_AFTER", 0)
    webhook.answer = lambda _: 200
    compound.run()
    until(lambda: not outbox.size())
    [event] = [event for event in webhook.taken if event["event"] == "arrived"]
    assert (event["id"], event["delayed"], event["verdict"]) == (compound.messages[0]["id"], True, "allowed")
    assert not any(map(opens, webhook.taken))


def test_a_webhook_that_hangs_holds_up_no_reading(compound, cameras, webhook, outbox):
    released = threading.Event()
    webhook.answer = lambda _: released.wait(60) and 200
    compound.run()
    until(lambda: webhook.requests)
    cameras[0] = 2
    compound.told(Arrived, 2)
    assert not webhook.taken
    released.set()


def test_a_new_event_goes_before_late_ones_and_a_refused_one_lets_others_by(compound, cameras, webhook, outbox):
    cameras[0] = 0
    for name, age in (("refused", 300), ("late", 200), ("new", -5)):
        outbox.add(Message.of_gate(name, Gate("East", "camera", "0")).body, time.time() - age)
    webhook.answer = lambda event: 500 if event["event"] == "refused" else 200
    compound.run()
    until(lambda: outbox.size() == 1)
    assert [event["event"] for event in webhook.taken] == ["new", "late"]


def test_a_pass_is_not_stored_without_its_event(compound, outbox, monkeypatch):
    monkeypatch.setattr(Outbox, "add", lambda _, body, *__: 1 / (body["event"] != "arrived"))
    compound.run()
    compound.told(Failed)
    assert compound.records == []


def test_a_deleted_record_takes_its_events_with_it(compound, webhook, outbox):
    webhook.answer = lambda _: 503
    compound.run()
    compound.told(Arrived)
    compound.stop()
    assert (len(compound.told(Departed)), outbox.size()) == (1, 2)
    compound.history.clear()
    assert outbox.size() == 0


@pytest.mark.parametrize(("age", "access"), [(1, "allowed"), (60, "unknown"), (-60, "unknown")])
def test_an_event_is_judged_as_it_is_sent(age, access):
    message = Message({"event": "arrived", "access": "allowed"}, time.time() - age)
    assert json.loads(message.to_json())["access"] == access
