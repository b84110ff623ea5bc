"""`read`, `watch`, `copy`, `history` and `lists`, as a user's scripts call them."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import cv2
import openpyxl
import pytest
from PIL import Image
from typer.testing import CliRunner

from installer import VERSION
from lprgui.cli.app import app
from lprgui.errors import InputError
from lprgui.files import replacing
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of
from lprgui.records.database import default_path
from lprgui.samples.annotations import character_annotation
from lprgui.samples.labelset import LabelSet
from tests.reading.fakes import ColourEngine, number, picture_of, save_photo, save_video

_WITH_FAKE_ENGINE = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts background jobs with it ignored
import lprgui.reading.pool
lprgui.reading.pool.use_one_thread()
import lprgui.engines, lprgui.cli.app, tests.reading.fakes
lprgui.engines.EngineSpec.load = lambda *_: tests.reading.fakes.ColourEngine()
lprgui.cli.app.main()
"""
posix_only = pytest.mark.skipif(os.name == "nt", reason="uses signals and terminals")


@pytest.fixture(autouse=True)
def gate(tmp_path, monkeypatch):
    monkeypatch.setattr("lprgui.engines.EngineSpec.load", lambda *_: ColourEngine())
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.chdir(tmp_path)
    save_photo(Path("gate/1.jpg"), 1)
    save_photo(Path("gate/东门 é/2.JPG"), 2, format="PNG")
    save_photo(Path("gate/road.jpg"), 0)
    Path("gate/notes.txt").write_text("skipped")


def lprgui(command, *more, status=0, typed=None):
    outcome = CliRunner().invoke(app, [*command.split(), *more], input=typed, catch_exceptions=False)
    assert outcome.exit_code == status, outcome.output
    return outcome


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def started(command, *, encoding="utf-8", stdout=subprocess.PIPE, stderr=subprocess.PIPE):
    settings = os.environ | {
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "PYTHONIOENCODING": encoding,
        "TERM": "xterm",
    }
    arguments = [sys.executable, "-c", _WITH_FAKE_ENGINE, *command.split()]
    return subprocess.Popen(arguments, env=settings, stdout=stdout, stderr=stderr)


def many_photos(count):
    for i in range(count):
        os.link("gate/1.jpg", f"gate/copy-{i}.jpg")


def test_json_lines_have_the_promised_keys_and_nothing_is_stored(empty_home):
    first, road, deep = json_lines(lprgui("read gate --format jsonl").stdout)
    assert (first["file"], first["error"], road["plates"]) == (str(Path("gate/1.jpg")), None, [])
    assert first["ms"] > 0
    promised = {"text": number(1), "confidence": 0.99, "review": False, "colour": "blue", "kind": "small"}
    assert first["plates"][0].items() >= (promised | {"corners": [[40, 50], [120, 50], [120, 75], [40, 75]]}).items()
    assert deep["file"] == str(Path("gate/东门 é/2.JPG"))
    assert not list(empty_home.iterdir())


def test_the_table_lines_up():
    assert lprgui("read gate/1.jpg gate/road.jpg").stdout.replace(os.sep, "/").splitlines() == [
        "number      confidence  state        colour  kind              file",
        "沪A11111         99.0%  read         blue    small             gate/1.jpg",
        "-                       no plate                               gate/road.jpg",
    ]


def test_bad_files_get_one_error_each_and_exit_status_1():
    Path("gate/empty.jpg").touch()
    Path("gate/text.mp4").write_text("hello")
    outcome = lprgui("read gate missing.jpg --format jsonl", status=1)
    failed = [Path(line["file"]).name for line in json_lines(outcome.stdout) if line["error"]]
    assert failed == ["empty.jpg", "missing.jpg", "text.mp4"]
    assert (len(outcome.stdout.splitlines()), len(outcome.stderr.splitlines())) == (6, 3)


def test_a_video_gives_a_line_for_each_pass():
    save_video(Path("a.mp4"), [picture_of(1)] * 25 + [picture_of(2)] * 25)
    passes = json_lines(lprgui("read a.mp4 --format jsonl").stdout)
    seen = [(line["plates"][0]["text"], line["first_seen"], line["last_seen"]) for line in passes]
    assert seen == [
        (number(1), 0, pytest.approx(1, abs=0.1)),
        (number(2), *(pytest.approx(at, abs=0.1) for at in (1, 2))),
    ]


def test_an_output_file_named_csv_suits_excel():
    save_photo(Path("=1+1.jpg"))
    assert lprgui("read =1+1.jpg gate/road.jpg --output out.csv").stdout == ""
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert [(Path(row["file"]).name, row["text"]) for row in rows] == [("'=1+1.jpg", number(1)), ("road.jpg", "")]


@pytest.mark.parametrize(
    "command",
    [
        "read",
        "read gate --jobs 0",
        "read gate --format xml",
        "read gate --engine deep --model mine",
        "read gate --output gate/1.jpg",
        "read rtsp://admin:s3cret@127.0.0.1/live",
        "watch ftp://admin:s3cret@127.0.0.1/live",
        "copy rtsp://admin:s3cret@127.0.0.1/live --output out",
        "stages http://127.0.0.1/shot.jpg?loginpas=s3cret --output out",
        "evaluate mine RTSP://127.0.0.1/live?psw=s3cret",
        "rtsp://admin:s3cret@127.0.0.1/live",
        "watch gate rtsp://admin:s3cret@127.0.0.1/live",
        "watch gate --format=rtsp://admin:s3cret@127.0.0.1/live",
        "watch nowhere",
        "history search --kind bicycle",
        "history search --since 01/02/2026",
        "history delete ·",
        "history search --since 2026-03-02 --until 2026-03-01",
        "history delete \udcbe\udca9N3K579 --yes",
        "lists add watch 京N3K579 --note \udcb3\udcb5",
        "lists show \udcb3\udcb5",
    ],
)
def test_a_wrong_call_has_exit_status_2_and_shows_no_password(command):
    assert "s3cret" not in lprgui(command, status=2).output


@pytest.mark.parametrize("command", ["read gate", "history export", "train template rendered-digits"])
def test_no_output_replaces_a_photo_the_labels_or_the_history(command):
    lprgui("read gate --history")
    labels = LabelSet(Path("gate"))
    labels.edit({"1.jpg": character_annotation("1")})
    for kept in (Path("gate/1.jpg"), Path("gate/lprgui-labels.jsonl"), default_path()):
        before = kept.read_bytes()
        lprgui(command, "--overwrite", "--output", str(kept), status=2)
        assert kept.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *(("read gate", name) for name in ("mine.csv", "mine.jsonl", "mine.txt")),
        *(("history export", name) for name in ("residents.xlsx", "mine.csv", "mine.jsonl")),
        ("train template rendered-digits", "mine"),
    ],
)
def test_an_output_replaces_only_an_earlier_one_unless_told_to(command, name):
    lprgui("read gate --history")
    Path(name).write_text('{"file": "a.jpg", "plates": []}\n')
    assert "--overwrite" in lprgui(command, "--output", name, status=2).stderr
    assert Path(name).read_text() == '{"file": "a.jpg", "plates": []}\n'
    lprgui(command, "--output", name, "--overwrite")
    lprgui(command, "--output", name)


def test_an_export_that_was_edited_in_a_spreadsheet_is_the_users_own():
    lprgui("read gate --history --output saved.csv")
    lprgui("history export --output saved.xlsx")
    openpyxl.load_workbook("saved.xlsx").save("saved.xlsx")
    table = Path("saved.csv").read_bytes()
    Path("saved.csv").write_bytes(table.replace(b"False", b"FALSE"))
    Path("wider.csv").write_bytes(table.replace(b"\r\n", ",备注\r\n".encode()))
    for name in ("saved.xlsx", "saved.csv", "wider.csv"):
        lprgui("history export --output", name, status=2)


@pytest.mark.parametrize("command", ["read gate", "history export"])
def test_results_are_kept_under_another_name_while_excel_holds_the_output(command, monkeypatch):
    def as_windows_does(*_):
        raise PermissionError(13, "Access is denied")

    lprgui("read gate --history")
    Path("today.csv").touch()
    monkeypatch.setattr(Path, "replace", as_windows_does)
    with pytest.raises(InputError, match=r"today\.csv: it is open .* today \(2\)\.csv"):
        lprgui(command, "--output", "today.csv")
    assert number(1) in Path("today (2).csv").read_text("utf-8")
    assert sorted(os.listdir()) == ["gate", "today (2).csv", "today.csv"]  # noqa: PTH208


@posix_only
def test_a_killed_run_leaves_no_draft():
    Path("gate/0.jpg").touch()
    os.mkfifo("waiting.jpg")
    with started("read gate waiting.jpg --output out.csv --jobs 1") as run:
        assert b"empty" in run.stderr.readline()
        run.kill()
    assert sorted(path.name for path in Path().iterdir()) == ["gate", "waiting.jpg"]


@posix_only
def test_a_draft_is_private_and_the_finished_file_is_as_any_other():
    with replacing(Path("out.csv")) as draft:
        assert draft.stat().st_mode & 0o777 == 0o600
    assert Path("out.csv").stat().st_mode == Path("gate/notes.txt").stat().st_mode


def test_patterns_are_expanded_where_the_shell_leaves_them():
    save_photo(Path("[March]/3.jpg"), 3)
    lines = json_lines(lprgui("read gate/*.jpg [March]/?.jpg *.png --format jsonl", status=1).stdout)
    assert [Path(line["file"]).name for line in lines] == ["1.jpg", "road.jpg", "3.jpg", "*.png"]
    assert ": 2" in lprgui("copy gate/*.jpg --output out").stderr


@pytest.mark.parametrize("error", [MemoryError(), cv2.error("(-4:Insufficient memory) Failed to allocate 9 bytes")])
def test_running_out_of_memory_says_so(monkeypatch, error):
    monkeypatch.setattr(ColourEngine, "read", Mock(side_effect=error))
    assert "1.jpg: there is not enough memory" in lprgui("read gate/1.jpg", status=1).stderr


def test_the_version():
    assert lprgui("--version").stdout == f"lprgui {VERSION}\n"


def test_results_replace_no_model_and_a_model_no_table():
    lprgui("read gate --model mine --output mine.lprmodel", status=2)
    lprgui("train template rendered-digits --output labels.csv", status=2)


@posix_only
def test_an_output_that_is_replaced_keeps_its_link_and_stays_private():
    Path("private.csv").touch(0o600)
    Path("latest.csv").symlink_to("private.csv")
    lprgui("read gate --output latest.csv")
    assert number(1) in Path("private.csv").read_text("utf-8")
    assert Path("latest.csv").stat().st_mode & 0o777 == 0o600


def test_an_unset_variable_in_a_script_does_not_delete_the_whole_history():
    lprgui("read gate --history")
    lprgui("history delete --yes", "", status=2)
    assert "deleted: 2" in lprgui("history delete --yes").stderr


def test_copies_are_not_copied_again():
    for _ in range(2):
        assert ": 3" in lprgui("copy gate --output gate/outlined").stderr


def test_the_vehicles_of_a_video_are_saved_as_pictures():
    save_video(Path("gate/a.mp4"), [picture_of(1)] * 25 + [picture_of(2)] * 25)
    lprgui("read gate/a.mp4 --history")
    assert ": 2" in lprgui("history export --pictures outlined --output out").stderr
    assert {path.stem.split()[-1] for path in Path("out").iterdir()} == {number(1), number(2)}


def test_an_operators_day():
    Path("list.csv").write_bytes(f"车牌,户主\n{number(1)},张三\n粤A22223,李四\n".encode("gbk"))
    lprgui("lists import residents list.csv")
    assert lprgui("lists show").stdout.split() == ["list,size,role", "residents,2,note"]
    for _ in range(2):
        table = lprgui("read gate --history").stdout
        assert "[residents: 张三]" in table
        assert "[near residents (粤A22223): 李四]" in table
    assert len(json_lines(lprgui("history search --format jsonl").stdout)) == 2
    assert number(2) in lprgui("history search 粤AZ2X22 --near").stdout
    lprgui("history export --list residents --output today.csv")
    assert [row["notes"] for row in csv.DictReader(Path("today.csv").read_text("utf-8-sig").splitlines())] == ["张三"]
    lprgui("history delete 111", typed="n\n", status=1)
    assert "deleted: 1" in lprgui("history delete 111 --yes").stderr
    assert "30 days" in lprgui("history keep 30").stdout
    lprgui("lists add residents 京n·3k579")
    lprgui("lists remove residents 粤A22223", number(1))
    assert lprgui("lists show residents").stdout.split() == ["number,note,until", "京N3K579,,"]
    lprgui("lists delete residents --yes")
    assert lprgui("lists show").stdout.split() == ["list,size,role"]


def test_copies_for_sharing_name_videos_and_the_photos_in_which_nothing_was_blanked():
    Path("gate/clip.mp4").touch()
    Image.new("RGB", (160, 120)).save("gate/road.jpg")
    remarks = lprgui("copy gate --output shared --blank").stderr
    assert "road.jpg: no plate" in remarks
    assert "clip.mp4: videos are not copied" in remarks
    assert sorted(path.name for path in Path("shared").iterdir()) == ["1.jpg", "2.jpg", "road.jpg"]


@pytest.mark.parametrize(("console", "printed"), [("gbk", "gbk"), ("cp1252", "utf-8")])
def test_chinese_survives_a_console_that_is_not_utf_8(console, printed):
    table, lines = (started(f"read gate --format {form}", encoding=console) for form in ("table", "jsonl"))
    assert "东门 é" in table.communicate()[0].decode(printed)
    assert json_lines(lines.communicate()[0].decode("utf-8"))[0]["plates"][0]["text"] == number(1)


def test_damaged_exif_data_is_passed_over_in_silence():
    save_photo(Path("odd.jpg"), exif=b"Exif\0\0II*\0\x08\0\0\0\xff\xff" + b"\1" * 30)
    line, complaints = started("read odd.jpg --format jsonl").communicate()
    assert (json.loads(line)["plates"][0]["text"], complaints) == (number(1), b"")


def test_csv_redirected_to_a_file_suits_excel():
    with Path("out.csv").open("wb") as file:
        started("read gate/1.jpg --format csv", encoding="gbk", stdout=file).communicate()
    assert Path("out.csv").read_text("utf-8").startswith("\ufefffile,")


@posix_only
@pytest.mark.parametrize(
    ("stop", "status"), [(lambda run: run.stdout.close(), 1), (lambda run: run.send_signal(signal.SIGINT), 130)]
)
def test_a_closed_pipe_or_ctrl_c_ends_the_run_quietly(stop, status):
    many_photos(1000)
    with started("read gate --format jsonl") as run:
        for _ in range(200):
            run.stdout.readline()
        stop(run)
        if not run.stdout.closed:
            run.stdout.read()  # its last lines would wait on a full pipe
        assert (run.wait(), run.stderr.read().strip()) == (status, b"")


@posix_only
def test_a_killed_run_leaves_no_helper_and_goes_on_with_no_record_repeated():
    many_photos(1000)
    with started("read gate --history --format jsonl --jobs 2") as run:
        before = [json.loads(run.stdout.readline()) for _ in range(200)]
        run.kill()
        assert run.communicate()[1] == b""  # a helper that lived on would hold the pipes open
    after = json_lines(lprgui("read gate --history --format jsonl").stdout)
    assert [line["plates"] for line in after[:200]] == [line["plates"] for line in before]
    assert "found: 1,002" in lprgui("history search").stderr


def test_many_jobs_give_the_lines_of_one_in_the_same_order():
    many_photos(400)
    Path("gate/copy-300-empty.jpg").touch()
    one, many = (json_lines(started(f"read gate -f jsonl -j {jobs}").communicate()[0]) for jobs in (1, 3))
    assert [line | {"ms": 0} for line in many] == [line | {"ms": 0} for line in one]
    assert [line["error"] for line in many if line["error"]] == ["the file is empty"]


@posix_only
def test_watch_prints_each_arrival_and_stops_cleanly():
    with started("watch gate --format jsonl") as run:
        assert b"Watching gate" in run.stderr.readline()
        save_photo(Path("gate/new.jpg"), 3)
        assert json.loads(run.stdout.readline())["plates"][0]["text"] == number(3)
        run.terminate()
        assert (run.communicate(), run.returncode) == ((b"", b""), 0)


def test_a_long_run_shows_progress_on_a_terminal_and_keeps_it_out_of_the_results(monkeypatch, capsys):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr("lprgui.cli.printing._LONG_RUN", 0)
    monkeypatch.setenv("TERM", "xterm")
    app(["read", "gate", "--format", "jsonl"], standalone_mode=False)
    assert "1/3" in terminal.getvalue()
    assert len(json_lines(capsys.readouterr().out)) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_one_job_is_one_thread_and_the_real_engine_leaves_nothing_in_an_empty_home(empty_home):
    Image.fromarray(photo_of(render_plate("浙B88888"))).save("car.jpg")
    script = "import atexit, os, lprgui.cli.app as cli; atexit.register(lambda: print(os.listdir('/proc/self/task')))"
    arguments = [sys.executable, "-c", f"{script}; cli.main()", "read", "car.jpg", "--jobs", "1", "--format", "jsonl"]
    printed = subprocess.run(arguments, env={"HOME": str(empty_home)}, capture_output=True, check=True).stdout
    line, threads = printed.splitlines()
    assert [plate["text"] for plate in json.loads(line)["plates"]] == ["浙B88888"]
    assert b"," not in threads
    assert not list(empty_home.iterdir())
