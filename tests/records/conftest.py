import pytest

from lprgui.records.history import History


@pytest.fixture
def history():
    with History() as opened:
        yield opened
