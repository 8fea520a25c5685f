"""Split large training images into patches, so that sampling a crop decodes only one patch."""

import random
import time
from collections.abc import Sequence
from pathlib import Path

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import ImageryError
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.training.augmentation.image_cache import CACHE_BYTES
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.datasets.tiles import extract_patches
from wildsurvey.values import Skipped

_CORE_PX = 768
_MAX_UNSPLIT_PX = 1536
_THREAD_COUNT = 4


def split_large_images(
    images: Sequence[LabelledImage], directory: Path, seconds: float
) -> tuple[list[LabelledImage], list[Skipped]]:
    """Write patches of the large images into `directory`, unless all images fit in the cache.

    Return the images to train on and the skipped files, which include large images not reached
    within `seconds`.
    """
    if 3 * sum(image.width * image.height for image in images) <= CACHE_BYTES:
        return list(images), []
    deadline = time.monotonic() + seconds

    def split_image(indexed_image: tuple[int, LabelledImage]) -> list[LabelledImage] | Skipped:
        index, image = indexed_image
        if max(image.width, image.height) <= _MAX_UNSPLIT_PX:
            return [image]
        if index and time.monotonic() > deadline:
            return Skipped(str(image.path), "There was no time to read it. Allow more minutes.")
        info = ImageInfo("photo", image.width, image.height)
        try:
            return list(extract_patches(image, info, directory / str(index), _CORE_PX))
        except ImageryError as error:
            return Skipped(str(image.path), str(error))

    shuffled = random.Random(0).sample(images, len(images))
    animals_first = sorted(shuffled, key=lambda image: not len(image.boxes))
    results = list(map_with_prefetch(split_image, enumerate(animals_first), _THREAD_COUNT))
    patches = [patch for result in results if isinstance(result, list) for patch in result]
    return patches, [result for result in results if isinstance(result, Skipped)]
