"""Errors that a user can act on. Each message names the file, the cause and the remedy."""


class WildSurveyError(Exception):
    """Base of every error that is shown to the user as it is, with no traceback."""


class ImageryError(WildSurveyError):
    """A photo or mosaic cannot be read."""


class ModelError(WildSurveyError):
    """A model cannot be loaded."""


class DatasetError(WildSurveyError):
    """A labelled data set cannot be used."""


class TableError(WildSurveyError):
    """A table is unreadable or contains invalid values."""


class EmptyTableError(TableError):
    """A table has a header and no rows, which some formats allow."""


class MissingColumnsError(TableError):
    """A table has no heading for a required column."""


class AreaError(WildSurveyError):
    """A survey area is unreadable or does not fit the imagery."""


class ClusterError(WildSurveyError):
    """A Dask cluster cannot be reached, or cannot do the work."""


class SurveyError(WildSurveyError):
    """A survey cannot be opened, or the requested operation is invalid for it."""


def format_user_error(error: WildSurveyError | OSError) -> str:
    """Return the message to show for `error`. That of an `OSError` is its file name and cause."""
    if isinstance(error, WildSurveyError):
        return str(error)
    return f"{error.filename}: " * bool(error.filename) + f"{format_os_error(error)}."


def format_os_error(error: OSError) -> str:
    """Return the cause of `error` as text, with no error number or file name.

    Use this instead of `error.strerror`, which is None for errors that libraries raise.
    """
    return error.strerror or str(error).strip().partition("\n")[0] or type(error).__name__
