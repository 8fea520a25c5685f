"""Extract drone video frames as photos in the survey directory."""

from collections.abc import Iterator
from pathlib import Path

from wildsurvey.errors import ImageryError, format_os_error
from wildsurvey.imagery.identity import hash_pixels
from wildsurvey.imagery.readers.discovery import GENERATED_DIRECTORY_MARKER
from wildsurvey.imagery.readers.videos import extract_frames, find_subtitles
from wildsurvey.store.surveys import Survey
from wildsurvey.values import Progress


def extract_survey_frames(
    survey: Survey, video: Path, source: str, progress: Progress
) -> Iterator[tuple[Path, str]]:
    """Yield each extracted frame's path and source name, such as DJI_0007.MP4@0:01:23.400.

    The output directory is named by content hash, so copies of a video share their frames. Raises
    ImageryError if the frames cannot be written.
    """
    subtitle_path = find_subtitles(video)
    content_ids = [hash_pixels(path) for path in (video, subtitle_path)]
    output_directory = survey.directory / "frames" / f"{content_ids[0][:12]}-{content_ids[1][:6]}"
    try:
        output_directory.mkdir(parents=True, exist_ok=True)
        (output_directory / GENERATED_DIRECTORY_MARKER).touch()
        for path, seconds in extract_frames(video, output_directory, progress):
            minutes, milliseconds = divmod(round(1000 * seconds), 60_000)
            yield path, f"{source}@{minutes // 60}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"
    except OSError as error:
        raise ImageryError(
            f"The frames of {video.name} cannot be saved in {output_directory} "
            f"({format_os_error(error)}). Make "
            "room on the disk, and add the video again."
        ) from error
