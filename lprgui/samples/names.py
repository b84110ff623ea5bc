"""Labels as they are written in the names of files and folders, and in the cells of tables."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from pathlib import Path
from typing import Literal

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import ALPHABET, DIGITS, HIDDEN, NUMBER_LENGTHS, SERIAL_LETTERS
from lprgui.plates.rules import matches, normalise
from lprgui.samples.annotations import Annotation, Annotations, LabelledPlate, character_annotation

Numbering = Literal["last-digit", "blocks"]

NUMBERINGS: dict[Numbering, str] = {
    "last-digit": phrase("The last digit of each name is the label"),
    "blocks": phrase("The files come in ten equal blocks, from 0 to 9"),
}

_EASYPR = (
    "京jing 津jin 冀ji 晋sx 蒙meng 辽liao 吉jl 黑hei 沪hu 苏su 浙zhe 皖wan 闽min 赣gan 鲁lu 豫yu "
    "鄂e 湘xiang 粤yue 桂gui1 琼qiong 渝yu1 川cuan 贵gui 云yun 藏zang 陕shan 甘gan1 青qing 宁ning 新xin"
)
EASYPR_NAMES = {word[0]: f"zh_{word[1:]}" for word in _EASYPR.split()}
_FROM_EASYPR = {name: province for province, name in EASYPR_NAMES.items()} | {"zh_chuan": "川"}

_CHINESE_COLOURS = {"蓝": "blue", "黄": "yellow", "绿": "green", "白": "white", "黑": "black"}

_CCPD_PROVINCES = "皖沪津渝冀晋蒙辽吉黑苏浙京闽赣鲁豫鄂湘粤桂琼川贵云藏陕甘青宁新警学"
_CCPD_CHARACTERS = SERIAL_LETTERS + DIGITS
_CCPD_OFFICES = SERIAL_LETTERS + "O"
_CCPD_POINT = r"(-?\d{1,5})[&_](-?\d{1,5})"
_CCPD_NAME = re.compile(
    rf"\d+-\d+_\d+-[-\d&_]+?-{'_'.join([_CCPD_POINT] * 4)}-(\d\d?(?:_\d\d?){{6,7}})-\d+-\d+\b", re.ASCII
)
_NUMBERED_NAME = re.compile(r"(\d{1,9})\.\w+", re.ASCII)
_NAME_SEPARATORS = re.compile(r"[_\s(（.-]")


def label_from_text(text: str) -> str | None:
    """The character that a folder's name or a table's cell stands for, if any."""
    plain = normalise(text)
    return plain if len(plain) == 1 and plain != HIDDEN else _FROM_EASYPR.get(text.strip().lower())


def number_from_text(text: str) -> str | None:
    """The plate number in a cell or a field. Raises `ValueError` if it is rather a remark, such as `n/a`."""
    number = normalise(text) if text.strip("?？ ") else ""
    if number == HIDDEN:  # a table's mark for an unreadable plate
        return None
    is_plate_like = len(number) in NUMBER_LENGTHS and not number.isalpha() and {*number} <= {*ALPHABET, HIDDEN}
    if number and number != text and not is_plate_like:
        raise ValueError(tr("“{text}” is not a plate number").format(text=text[:20]))
    return number or None


def colour_from_text(text: str) -> str | None:
    plain = normalise(text).lower()
    return _CHINESE_COLOURS.get(plain.rstrip("色牌"), plain) or None


def labels_from_folders(files: Sequence[str]) -> Annotations:
    """Each picture that lies, at any depth, in a top folder named by a label."""

    @lru_cache(maxsize=1)
    def annotation_for(folder: str) -> Annotation | None:
        return character_annotation(label) if (label := label_from_text(folder)) else None

    return {file: found for file in files if "/" in file and (found := annotation_for(file.partition("/")[0]))}


def is_numbered(file: str) -> bool:
    return bool(_NUMBERED_NAME.fullmatch(file))


def labels_from_numbers(folder: Path, files: Sequence[str], numbering: Numbering) -> Annotations:
    """One reading of `00.bmp`-style names. Raises `InputError` if they cannot be read that way."""
    numbers = {file: int(name[1]) for file in files if (name := _NUMBERED_NAME.fullmatch(file))}
    if numbering == "last-digit" or not numbers:
        return {file: character_annotation(DIGITS[number % 10]) for file, number in numbers.items()}
    first, last = min(numbers.values()), max(numbers.values())
    block, left_over = divmod(last - first + 1, 10)
    if left_over:
        cause = phrase("the names from {first} to {last} do not make ten equal blocks")
        raise InputError(folder, cause, first=first, last=last)
    return {file: character_annotation(DIGITS[(number - first) // block]) for file, number in numbers.items()}


def plates_from_names(files: Sequence[str]) -> Annotations:
    """The plate of each photo that has a CCPD name, or is named by its number."""
    annotations = {}
    for file in files:
        if "&" in file or file.count("_") > 12:
            plate = _ccpd_plate(file.rpartition("/")[2])
        else:
            plate = LabelledPlate(number) if (number := number_in_name(file)) else None
        if plate:
            annotations[file] = Annotation(plates=(plate,))
    return annotations


def number_in_name(file: str) -> str | None:
    """The plate number in a name such as `京N3K579.jpg`, `京N-3K579 (2).jpg` or `gate_京N3K579_3.png`."""
    # Without a Chinese character, a camera's own name such as AB12345.jpg would pass for a military number.
    if file.isascii():
        return None
    words = [normalise(word) for word in _NAME_SEPARATORS.split(file.rpartition("/")[2].rpartition(".")[0])]
    candidates = [*words, *map(str.__add__, words, words[1:])]
    return next(
        (text for text in candidates if len(text) in NUMBER_LENGTHS and not text.isascii() and matches(text)), None
    )


def _ccpd_plate(name: str) -> LabelledPlate | None:
    if not (fields := _CCPD_NAME.match(name)):
        return None
    points = [(int(fields[group]), int(fields[group + 1])) for group in (1, 3, 5, 7)]
    tables = chain((_CCPD_PROVINCES, _CCPD_OFFICES), repeat(_CCPD_CHARACTERS))
    characters = [table[int(index) :][:1] for index, table in zip(fields[9].split("_"), tables, strict=False)]
    text = "".join(characters) if all(characters) else None
    # CCPD starts at the bottom-right corner.
    return LabelledPlate(text, (*points[2:], *points[:2]))
