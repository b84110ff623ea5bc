import zlib

import numpy as np
import pytest
from PIL import Image


@pytest.fixture(scope="session")
def folder_of(tmp_path_factory):
    """Makes a new folder with a small picture, unlike every other, under each name."""

    def make(*names, size=(12, 20)):
        folder = tmp_path_factory.mktemp("set")
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            Image.fromarray(rng.integers(0, 255, (*size[::-1], 3), np.uint8)).save(folder / name)
        return folder

    return make
