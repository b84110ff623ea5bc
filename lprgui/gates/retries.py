"""How long a camera, a folder or a webhook is left alone after it has failed."""

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 15.0  # a camera that is back is not left unwatched for longer


def pause_after(failures: int) -> float:
    """In seconds: twice as long after each failure in a row."""
    return min(FIRST_PAUSE * 2 ** min(failures - 1, 20), LONGEST_PAUSE)
