"""The site models that the window keeps. They hold pictures of plates, so no more are kept than can be gone back to."""

from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from lprgui.engines.site.model_file import save_site_model
from lprgui.files import free_names
from lprgui.learning.model_file import MODEL_SUFFIX
from lprgui.training.site import TaughtReader


def keep_site_model(taught: TaughtReader, earlier: Collection[Path]) -> Path:
    """Of the models that were kept before, only those in `earlier` stay."""
    path = next(free_names(_folder() / f"site-{datetime.now():%Y-%m-%d}{MODEL_SUFFIX}"))
    save_site_model(taught.adaptation, taught.crops, path)
    forget_site_models(but=[path, *earlier])
    return path


def forget_site_models(but: Collection[Path] = ()) -> None:
    for path in {*_folder().glob(f"site-????-??-??*{MODEL_SUFFIX}")}.difference(but):
        path.unlink(missing_ok=True)


def _folder() -> Path:
    return user_data_path("lprgui", appauthor=False) / "site-models"
