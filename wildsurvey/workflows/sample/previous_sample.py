"""Keep the coastal sample of earlier versions, whose imagery is no longer installed."""

from contextlib import suppress

from wildsurvey.errors import WildSurveyError
from wildsurvey.store.images import get_file_signature, read_images
from wildsurvey.store.surveys import Survey, increment_revision, open_survey
from wildsurvey.workflows import surveys
from wildsurvey.workflows.relinking import relink_image
from wildsurvey.workflows.sample.catalogue import LATEST_YEAR

_DIRECTORY_NAMES = ("sample", "sample-earlier")


def supersede_previous_sample(new_survey: Survey) -> None:
    """Rename the previous sample, and make `new_survey` the default survey if that was.

    The previous sample is not deleted, because it may hold the user's decisions or photos.
    """
    previous_directories = [new_survey.directory.with_name(name) for name in _DIRECTORY_NAMES]
    if surveys.list_surveys()[0].directory in previous_directories:
        surveys.register_survey(new_survey)
    for directory in previous_directories:
        with suppress(WildSurveyError):  # It may be absent or unreadable.
            survey = open_survey(directory)
            _unlink_replaced_imagery(survey)
            if surveys.read_settings(survey).name == LATEST_YEAR.name:
                surveys.change_settings(survey, name="Previous sample (simulated)")


def _unlink_replaced_imagery(survey: Survey) -> None:
    """Give each replaced sample image a nonexistent path. It is then reported as missing, instead
    of being displayed with another image's detections.
    """
    with survey.connect() as db, db:
        images = read_images(db, survey)
        for image, path in zip(images.itertuples(), images["path"], strict=True):
            if "sample_data" in path.parts and get_file_signature(path) != image.stamp:
                missing_path = path.parent / "previous" / path.name
                relink_image(db, survey, image, missing_path, image.stamp)
        increment_revision(db)
