"""`gates` and plain `watch`, as a service would run them."""

import json
from pathlib import Path

import pytest

from harness.servers import RtspCamera, WebhookServer
from lprgui.errors import InputError
from tests.cli.test_operations import gate, lprgui, posix_only, started  # noqa: F401
from tests.gates import fakes
from tests.reading.fakes import number, save_photo


@pytest.fixture(autouse=True)
def key_store(monkeypatch):
    return fakes.hasten(monkeypatch)


def test_gates_are_added_shown_changed_and_removed(key_store):
    lprgui("gates add 东门 rtsp://admin:s3cret@cam/live --direction IN --zone", "0,0.5 1,0.5 1,1")
    lprgui("gates add West rtsp://admin@cam/2 --direction out --password-variable WEST")
    with pytest.raises(InputError, match="another gate"):
        lprgui("gates add West gate")
    assert lprgui("gates show").stdout.splitlines()[1:] == [
        '东门,rtsp://cam/live,in,"0,0.5 1,0.5 1,1",,',
        "West,rtsp://cam/2,out,,WEST,",
    ]
    lprgui("gates add West gate --replace")
    lprgui("gates remove 东门")
    assert (lprgui("gates show").stdout.splitlines()[1:], key_store) == (
        [f"West,{Path('gate').absolute()},both,,,"],
        {},
    )


def test_a_wrong_call_says_what_to_do():
    assert "lprgui gates add" in lprgui("watch", status=2).stderr
    assert "http://" in lprgui("watch gate --webhook office", status=2).stderr
    lprgui("gates add East gate")
    with pytest.raises(InputError, match="this is the gate East"):
        lprgui("watch gate --history")


@posix_only
def test_plain_watch_runs_the_gates_once_and_tells_other_programs():
    lprgui("gates add 东门 gate --direction in")
    lprgui(f"lists add banned {number(3)} --role deny")
    with WebhookServer() as webhook, started(f"watch --events --webhook {webhook.address}") as run:
        assert "Watching 东门" in run.stderr.readline().decode()
        with pytest.raises(InputError, match="another lprgui"):
            lprgui("watch")
        save_photo(Path("gate/new.jpg"), 3)
        event = json.loads(run.stdout.readline())
        assert fakes.until(lambda: webhook.taken)[0]["id"] == event["id"]
        run.terminate()
        assert (run.communicate(), run.returncode) == ((b"", b""), 0)
    assert (event["event"], event["gate"], event["direction"], event["access"]) == ("arrived", "东门", "in", "denied")
    assert number(3) in lprgui("history stays --inside").stdout


@posix_only
def test_a_source_that_is_not_saved_tells_the_webhook_and_stores_nothing(empty_home):
    with WebhookServer() as webhook, started(f"watch gate --existing --webhook {webhook.address}") as run:
        fakes.until(lambda: len(webhook.taken) == 2)
        run.terminate()
    assert {(event["gate"], event["text"]) for event in webhook.taken} == {(None, number(1)), (None, number(2))}
    assert not list(empty_home.rglob("*.sqlite"))


def test_a_refused_password_ends_the_watch_with_one_message():
    with RtspCamera(list, "admin:s3cret") as camera, started(f"watch rtsp://admin:wr0ng@{camera.host}/live") as run:
        errors = run.communicate()[1].decode()
    assert (run.returncode, camera.refusals, errors.count("refuses"), "wr0ng" in errors) == (1, 1, 1, False)
