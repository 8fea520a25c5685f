"""Format quantities consistently for pages, messages and reports."""


def format_area(area_km2: float) -> str:
    """Format an area in hectares below 0.1 km², otherwise in km²."""
    return (
        f"{100 * area_km2:,.2f} ha" if area_km2 < 0.1 else f"{area_km2:,.{2 + (area_km2 < 1)}f} km²"
    )


def format_duration(seconds: float) -> str:
    """Format a duration in seconds, minutes or hours, according to its magnitude."""
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{round(seconds / 60)} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def format_count(number: int, noun: str) -> str:
    """Format `number` followed by `noun`, with "s" appended unless `number` is 1."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def format_length(metres: float) -> str:
    """Format a length in metres below 1 km, otherwise in kilometres."""
    return f"{metres:,.0f} m" if metres < 1000 else f"{metres / 1000:,.{int(metres < 1e5)}f} km"


def format_number(value: float | None, decimals: int = 0) -> str:
    """Format `value` with thousands separators, or return "-" for None or NaN."""
    return "-" if value is None or value != value else f"{value:,.{decimals}f}"
