"""Keep decoded training images in memory."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np

from wildsurvey.errors import DatasetError, ImageryError
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.values import Pixels

CACHE_BYTES = 2_500_000_000


class ImageCache:
    """A least-recently-used cache of the pixels of `images`, of about `max_bytes`."""

    def __init__(self, images: Sequence[LabelledImage], max_bytes: float = CACHE_BYTES) -> None:
        self._paths = {image.path for image in images}
        self.errors: dict[Path, str] = {}
        """The error message for each image that failed to decode."""
        mean_bytes = 3 * np.mean([image.width * image.height for image in images])
        self._decode = lru_cache(max(1, int(max_bytes / mean_bytes)))(decode_photo)

    def read_pixels(self, path: Path) -> Pixels | None:
        """Return None for an unreadable image. Raise `DatasetError` once all are unreadable."""
        try:
            return self._decode(path).pixels
        except ImageryError as error:
            self.errors[path] = str(error)
            if len(self.errors) == len(self._paths):
                raise DatasetError(f"No image can be read. {error}") from error
            return None

    def preload(self) -> None:
        """Decode every image, so that forked workers share the pixels and `errors` is complete."""
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda path: self.read_pixels(path) is None, self._paths))

    def divide_capacity(self, worker_count: int) -> None:
        """In a forked worker, take 1/`worker_count` of the capacity if the images do not fit."""
        capacity = self._decode.cache_info().maxsize or 1
        if capacity < len(self._paths):
            self._decode = lru_cache(max(1, capacity // worker_count))(decode_photo)
