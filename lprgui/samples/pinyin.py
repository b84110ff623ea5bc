"""Types the Chinese characters of plates with two or three keys, on a computer with no input method."""

from lprgui.plates.alphabet import MILITARY_REGIONS, PROVINCES, SERVICE_MARKS, USE_MARKS

START_KEY = "/"

_CHINESE = PROVINCES + USE_MARKS + MILITARY_REGIONS + SERVICE_MARKS
_INITIALS = "jjjjmljhhszwmglyexygqycgyzsgqnx" + "xgjgasl" + "jhkbsljngc" + "yjmh"

BY_INITIAL = {
    initial: "".join(character for character, own in zip(_CHINESE, _INITIALS, strict=True) if own == initial)
    for initial in sorted(set(_INITIALS))
}
# The keys that follow the start key: the initial, and then a digit if several characters share it.
KEYS = {
    character: initial + (str(number) if len(characters) > 1 else "")
    for initial, characters in BY_INITIAL.items()
    for number, character in enumerate(characters, 1)
}


class PinyinTyping:
    """Turns keys into characters. `/w` gives 皖, and `/j1` gives 京."""

    def __init__(self) -> None:
        self.always = False  # letters are initials without the start key
        self.typed: str | None = None  # the keys since the start key; None outside a Chinese character

    @property
    def choices(self) -> str:
        """The characters that the keys so far can still become."""
        return "" if self.typed is None else BY_INITIAL.get(self.typed, _CHINESE)

    def press(self, key: str) -> str:
        """The character that this key completes, or nothing yet. Outside a Chinese character a key is itself."""
        if key == START_KEY:
            self.typed = "" if self.typed is None else None
            return ""
        if not key.isascii() or (self.typed is None and not (self.always and key.isalpha())):
            self.typed = None
            return key
        keys = (self.typed if self.typed and key.isdigit() else "") + key.lower()
        character = next((character for character, own in KEYS.items() if own == keys), "")
        if character:
            self.typed = None
        elif keys in BY_INITIAL:
            self.typed = keys
        return character
