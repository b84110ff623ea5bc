"""Saves and removes gates and the webhook as a user gives them, and keeps their secrets out of the history."""

import re
from dataclasses import replace
from pathlib import Path

from lprgui.errors import InputError
from lprgui.gates.addresses import HIDDEN, Address, split_login, with_login
from lprgui.gates.cameras import camera_address
from lprgui.gates.webhook import webhook_address
from lprgui.gates.zones import check_zone
from lprgui.language import phrase
from lprgui.records.gates import Gate, SavedGates
from lprgui.records.source import without_secrets

_TYPE_AGAIN = phrase("type the whole address again, with its password")


def is_folder(typed: str) -> bool:
    return "://" not in typed and bool(typed.strip()) and Path(typed.strip()).expanduser().is_dir()


def gate_at(gate: Gate, typed: str, old: Gate | None = None) -> tuple[Gate, Address]:
    """`gate` at the camera or folder that was typed. A … stands for the secret that `old` has."""
    if is_folder(typed := typed.strip()) or (old and old.kind == "folder" and typed == old.address):
        path = str(Path(typed).expanduser().absolute())
        return replace(gate, kind="folder", address=path, password_variable=None), Address("")
    if not (typed.isdecimal() or "://" in typed):
        cause = phrase("this is not a folder, a camera's number, or an address that starts with rtsp://")
        raise InputError(without_secrets(typed), cause)
    if old and typed == old.address and (gate.password_variable or not old.password_variable):
        address = Address(typed)
    elif HIDDEN in (address := camera_address(typed)).secret and not gate.password_variable:
        kept = Address.look_up(old.address) if old and not old.password_variable else Address("")
        if address.secret != HIDDEN or kept.hides_parameters or not kept.secret:
            raise InputError(without_secrets(typed), _TYPE_AGAIN)
        address = address._replace(secret=kept.secret)
    if gate.password_variable:
        address = _for_variable(address, gate.password_variable)
    return replace(gate, kind="camera", address=address.public), address


def save_gate(saved: SavedGates, gate: Gate, typed: str) -> Gate:
    """Add a gate, or change the one with its id."""
    old = next((other for other in saved.all() if other.id == gate.id), None)
    gate, address = gate_at(gate, typed, old)
    check_zone(gate.zone)
    saved.check_name(gate)
    if address.secret:
        address.keep_secret()
    gate = saved.save(gate)
    if old:
        _forget_unused(saved, old)
    return gate


def remove_gate(saved: SavedGates, gate: Gate) -> None:
    saved.remove(gate)
    _forget_unused(saved, gate)


def save_webhook(saved: SavedGates, typed: str) -> None:
    """No address takes the webhook away, with all that it has not been given yet."""
    if (typed := typed.strip()) == (old := saved.webhook):
        return
    address = webhook_address(typed) if typed and HIDDEN not in typed else Address("")
    if typed and not address.public:
        raise InputError(without_secrets(typed), _TYPE_AGAIN)
    if address.secret:
        address.keep_secret(phrase("this computer has no key store for its secret. Use lprgui watch --webhook."))
    saved.webhook = address.public
    if old != address.public:
        Address(old).forget_secret()


def _for_variable(address: Address, variable: str) -> Address:
    if not re.fullmatch(r"[A-Za-z_]\w*", variable, re.ASCII):
        raise InputError(HIDDEN, phrase("give the environment variable's name, such as EAST_PASSWORD"))
    if address.hides_parameters:
        return Address(address.public)
    if not split_login(address.public)[1]:
        raise InputError(address.public, phrase("a password needs a user name, as in rtsp://admin@camera/stream"))
    return Address(Address.of(with_login(address.public, "", HIDDEN)).public)


def _forget_unused(saved: SavedGates, old: Gate) -> None:
    in_use = {gate.address for gate in saved.all() if not gate.password_variable}
    if old.kind == "camera" and not old.password_variable and old.address not in in_use:
        Address(old.address).forget_secret()
