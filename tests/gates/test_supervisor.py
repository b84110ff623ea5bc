import threading

from lprgui.errors import InputError
from lprgui.gates.events import Arrived, Departed, Failed, Started
from lprgui.gates.setup import remove_gate
from lprgui.gates.supervisor import Supervisor
from lprgui.records.history import History
from tests.gates.fakes import until
from tests.reading.fakes import ColourEngine, FakeEngine, number, plate, save_photo


def test_gates_run_side_by_side_and_follow_what_is_saved(compound, cameras, tmp_path):
    cameras.update({0: 1, 1: 2})
    east = compound.add("East", "0")
    supervisor = compound.run()
    compound.add("West", "1", "out")
    compound.add("North", tmp_path, "both")
    compound.told(Started, 3)
    save_photo(tmp_path / "a.jpg", 3)
    arrived = {event.gate.name: event.result.plates[0].text for event in compound.told(Arrived, 3)}
    assert arrived == {"East": number(1), "West": number(2), "North": number(3)}
    remove_gate(compound.saved, east)
    assert [event.gate for event in compound.told(Departed)] == [east]
    assert (set(supervisor.session.running), len(compound.records)) == ({"West", "North"}, 3)


def test_a_second_program_stands_by_until_the_first_has_ended(compound, cameras):
    cameras[0] = 0
    compound.add("East", "0")
    first = compound.run()
    compound.told(Started)
    second = compound.run()
    until(lambda: second.is_standing_by)
    assert (second.session.running, cameras.connections) == ({}, [0])
    first.close()
    compound.told(Started, 2)
    assert not second.is_standing_by


def test_another_window_that_looks_for_a_service_is_not_taken_for_one(compound, monkeypatch):
    ours, theirs = (Supervisor(ColourEngine(), compound.history) for _ in range(2))
    theirs.take_charge()
    assert ours._is_service_elsewhere()
    monkeypatch.setattr("lprgui.gates.supervisor._PROBING", 240)
    threading.Timer(0.05, theirs._service_lock.release).start()
    assert not ours._is_service_elsewhere()


def test_a_gate_that_fails_says_so_and_starts_again(compound, cameras, monkeypatch):
    def full_disk(*_):
        raise InputError("history", "No space left on device")

    cameras[0] = 1
    compound.add("East", "0")
    with monkeypatch.context() as broken:
        broken.setattr(History, "add_camera_pass", full_disk)
        compound.run()
        assert "No space" in str(compound.told(Failed)[0].error)
    compound.told(Arrived)
    assert "error" in compound.saved.outages()[0].cause


def test_another_engine_takes_over_with_no_pass_lost(compound, cameras):
    class Other(FakeEngine):
        engine = "deep"

        def read(self, photo):
            return [plate("苏E11111")]

    cameras[0] = 1
    compound.add("East", "0")
    supervisor = compound.run()
    compound.told(Arrived)
    supervisor.use(Other())
    compound.told(Arrived, 2)
    assert [record.text for record in compound.records] == [number(1), "苏E11111"]
