from dataclasses import replace

import keyring.backends.fail
import keyring.backends.null
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.errors import InputError
from lprgui.gates.addresses import Address, safe_to_show
from lprgui.gates.cameras import camera_address
from lprgui.gates.setup import remove_gate, save_gate, save_webhook
from lprgui.gates.zones import parse_zone
from lprgui.records.source import without_secrets

WITH_SECRETS = st.builds(
    lambda form, middle: form.format(f"Z{middle}Z"),
    st.sampled_from(
        [
            *("rtsp://admin:{}@cam/1", "admin:{}@cam", "rtsp:/a:{}@c", "rtsp://j.smith:{}@10.0.0.2:554/a?channel=1"),
            *("rtsp://cam/user=a&password={}&channel=1", "http://cam.local:80/v?channel=2&odd={}"),
        ]
    ),
    st.text(":/@#?&=%a", max_size=4),
)


@given(WITH_SECRETS)
def test_no_secret_is_stored_or_shown_whatever_is_in_it(typed):
    assert "Z" not in f"{without_secrets(typed)} {Address.of(typed)}"


@pytest.mark.parametrize(
    "form", ["rtsp://admin:{}@10.0.0.2/live", "admin:{}@cam/1", "rtsp://nvr.local:554/live?channel=1&loginpas={}&x=1"]
)
@pytest.mark.parametrize("secret", ["ZZZ", "999", "Z@999", "9/Z#9", "Z&Z=9", "Z@Z/Z"])
def test_no_secret_shows_at_any_moment_while_it_is_typed(form, secret):
    typed = form.format(secret)
    assert not set("".join(safe_to_show(typed[:length]) for length in range(len(typed) + 1))) & set("Z9")


@pytest.mark.parametrize(
    "typed", ["0", "rtsp://10.0.0.2:554/cam/realmonitor?channel=1&subtype=0", "D:\\东门", "D:/东门", "/srv/gate"]
)
def test_what_holds_no_secret_is_shown_and_stored_as_it_is(typed):
    assert (safe_to_show(typed), Address.of(typed)) == (typed, Address(typed))


@pytest.mark.parametrize("address", ["rtsp://gate:554/live?user=a&pwd=b@c", "rtsp://a:b%23c@gate:554/1", "rtsp://gate"])
def test_an_address_that_is_already_right_is_left_alone(address):
    assert Address.of(address).whole() == address


def test_a_camera_is_a_number_or_an_address():
    with pytest.raises(InputError, match=r"^ftp://cam: give a camera's number"):
        camera_address("ftp://admin:s3cret@cam")


@pytest.mark.parametrize("typed", ["rtsp://admin:s3cret@cam/1?channel=1", "rtsp://cam/live?loginpas=s3cret"])
def test_a_secret_lives_in_the_key_store_for_as_long_as_a_gate_needs_it(compound, key_store, typed):
    east, west = compound.add("East", typed), compound.add("West", typed)
    renamed = save_gate(compound.saved, replace(east, name="North"), east.address)
    remove_gate(compound.saved, west)
    assert Address.look_up(renamed.address).whole() == typed
    assert b"s3cret" not in compound.stored_bytes
    remove_gate(compound.saved, renamed)
    assert (key_store, compound.saved.all()) == ({}, [])


def test_a_camera_keeps_its_password_at_a_new_address(compound, key_store):
    save_gate(compound.saved, compound.add("East", "rtsp://admin:s3cret@cam/1"), "rtsp://admin:…@cam/2")
    assert key_store == {"rtsp://admin:…@cam/2": "s3cret"}


@pytest.mark.parametrize("backend", [keyring.backends.fail, keyring.backends.null])
def test_with_no_key_store_a_password_is_refused_and_a_variable_will_do(compound, monkeypatch, backend):
    monkeypatch.setattr("keyring.core._keyring_backend", backend.Keyring())
    with pytest.raises(InputError, match=r"^rtsp://cam/1: this computer has no key store.*environment variable"):
        compound.add("East", "rtsp://admin:s3cret@cam/1")
    assert compound.saved.all() == []
    gate = compound.add("East", "rtsp://cam/1?key=s3cret", password_variable="EAST")
    monkeypatch.setenv("EAST", "s3cret")
    with pytest.raises(InputError, match="whole address"):
        Address.look_up(gate.address, "EAST")
    assert b"s3cret" not in compound.stored_bytes


def test_a_name_is_one_gates_and_a_removed_one_can_come_back(compound, tmp_path):
    east = compound.add(" East ", tmp_path)
    for name, cause in (("East", "another gate"), (" ", "needs a name")):
        with pytest.raises(InputError, match=cause):
            compound.add(name, "0")
    remove_gate(compound.saved, east)
    assert compound.add("East", "0").id == east.id


@pytest.mark.parametrize(
    "typed", ["0,0.5 1,0.5 1,1", "(0, .5); (1, .5); (1, 1)", "０，０.５ １，０.５ １，１", "0%,50% 100%,50% 100%,100%"]
)
def test_a_zone_is_read_however_it_is_typed(typed):
    assert parse_zone(typed) == ((0, 0.5), (1, 0.5), (1, 1))


@pytest.mark.parametrize("typed", ["0,0 1,1", "0,0 640,0 640,480", "0,0 .5,.5 1,1", "0,0 1", "a,b", "0,0 1,0 nan,1"])
def test_a_zone_that_is_none_is_refused(typed):
    with pytest.raises(InputError, match="zone"):
        parse_zone(typed)


def test_a_webhooks_token_is_a_secret_too(compound, key_store):
    save_webhook(compound.saved, "http://office/gate?token=s3cret")
    assert (b"s3cret" in compound.stored_bytes, len(key_store)) == (False, 1)
    for typed in ("office/gate", "ftp://office", "http://office:port/", "http://"):
        with pytest.raises(InputError, match="starts with http"):
            save_webhook(compound.saved, typed)
    save_webhook(compound.saved, "")
    assert (compound.saved.webhook, key_store) == ("", {})
