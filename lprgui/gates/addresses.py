"""Parts an address from its secret, which lives only in the system's key store or in an environment variable."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.records.source import Source, without_secrets

HIDDEN = "…"
NO_KEY_STORE = phrase("this computer has no key store for the password. Put it in an environment variable instead.")

_SERVICE = "lprgui"
_CHANNEL = r"[?&](?i:channel|chn?|subtype|stream|profile|camera)=\d{0,3}(?=&|$)"  # any other parameter may be secret
_PLAIN = re.compile(
    rf"(?P<scheme>\w+://)(?:(?P<user>[^:/?#=\[]*)(?::(?P<password>[^=]*))?@)?(?P<rest>(?:{_CHANNEL}|[^@=])*+)"
)
_PASSWORD = re.compile(r"^(\w+://[^:/?#\[]*:)(?!\d*[/?].*=)(.*)(?=@)")  # but not a port, with an @ in a parameter
_HOST_AND_PORT = re.compile(r"(?:[\w-]+(?:\.[\w-]+)+|localhost|\[[\w:]*\]?)(?::\d{0,5})?(?:/[^@]*)?")


class Address(NamedTuple):
    public: str  # may be stored
    secret: str = ""  # the password; or the whole address, if a parameter may hold one

    @classmethod
    def of(cls, typed: str) -> "Address":
        if not {"@", "="} & set(typed):
            return cls(typed)
        if not (parts := _PLAIN.fullmatch(typed)):
            # People type a password as it is, and a # or / in it would make the user's name pass for the host.
            whole = _PASSWORD.sub(lambda login: login[1] + quote(unquote(login[2]), safe=""), typed)
            return cls(Source.camera(typed).name, whole)
        if not parts["password"]:
            return cls(typed)
        return cls(f"{parts['scheme']}{parts['user']}:{HIDDEN}@{parts['rest']}", unquote(parts["password"]))

    @classmethod
    def look_up(cls, public: str, variable: str | None = None) -> "Address":
        """A stored address with its secret again."""
        if HIDDEN not in public:
            return cls(public)
        if not variable:
            with _key_store(public) as keyring:
                if not (secret := keyring.get_password(_SERVICE, public)):
                    cause = phrase("its password is not in this user's key store. Enter it again.")
                    raise InputError(without_secrets(public), cause)
        elif not (secret := os.environ.get(variable)):
            raise InputError(variable, phrase("the environment variable for the password is not set"))
        elif cls(public).hides_parameters and "://" not in secret:
            raise InputError(variable, phrase("the environment variable must hold the camera's whole address"))
        return cls(public, secret)

    @property
    def hides_parameters(self) -> bool:
        return f"{HIDDEN} #" in self.public

    def whole(self) -> str:
        """To connect to, and for nothing else."""
        if self.hides_parameters:
            return Address.of(self.secret).secret if not _PLAIN.fullmatch(self.secret) else self.secret
        return self.public.replace(HIDDEN, quote(self.secret, safe=""), 1)

    def keep_secret(self, without_store: str = NO_KEY_STORE) -> None:
        """`without_store` says what to do instead."""
        with _key_store(self.public, without_store) as keyring:
            keyring.set_password(_SERVICE, self.public, self.secret)
            if keyring.get_password(_SERVICE, self.public) != self.secret:  # a key store can be switched off
                raise keyring.errors.NoKeyringError

    def forget_secret(self) -> None:
        if HIDDEN in self.public:
            with suppress(InputError), _key_store(self.public) as keyring:
                keyring.delete_password(_SERVICE, self.public)

    def __repr__(self) -> str:
        return f"Address({self.public!r})"


def with_login(address: str, user: str, password: str) -> str:
    """What is given takes the place of what the address has."""
    if not (parts := _PLAIN.fullmatch(address)):
        login = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""
        return address.replace("://", f"://{login}", 1)
    user = quote(user, safe="") or parts["user"] or ""
    password = quote(password, safe="").replace(quote(HIDDEN), HIDDEN) or parts["password"] or ""
    login = f"{user}:{password}@" if password else user and f"{user}@"
    return f"{parts['scheme']}{login}{parts['rest']}"


def split_login(public: str) -> tuple[str, str]:
    """The address alone, and its user's name."""
    parts = _PLAIN.fullmatch(public)
    return (parts["scheme"] + parts["rest"], unquote(parts["user"] or "")) if parts else (public, "")


def safe_to_show(unfinished: str) -> str:
    """An address that is being typed, without anything that may yet prove to be a secret."""
    start = re.match(r"\s*(\w+:/+|\w:\\|)", unfinished)
    scheme, rest = (start[0], unfinished[start.end() :]) if start else ("", unfinished)
    if not _HOST_AND_PORT.fullmatch(rest) and (login := re.match(r"[^:/=]*:(?=.)", rest)):
        rest = login[0] + HIDDEN
    parameter = re.match(rf"(?:{_CHANNEL}|[^=])*+=(?=.)", rest)
    return scheme + (parameter[0] + HIDDEN if parameter else rest)


@contextmanager
def _key_store(public: str, without_store: str = NO_KEY_STORE) -> Iterator[Any]:
    import keyring.errors  # slow, and most gates never need it

    try:
        yield keyring
    except keyring.errors.NoKeyringError:
        raise InputError(without_secrets(public), without_store) from None
    except InputError:
        raise
    except Exception:  # each system's store has errors of its own
        raise InputError(without_secrets(public), phrase("the key store is locked, or did not answer")) from None
