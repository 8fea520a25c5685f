"""Read the properties of an XMP packet. Cameras write invalid XML, so it is scanned, not parsed."""

import math
import re

_SEQUENCE_PATTERN = re.compile(r"<rdf:Seq>(.*?)</rdf:Seq>", re.DOTALL)
_ITEM_PATTERN = re.compile(r"<rdf:li>([^<]*)")
_PROPERTY_PATTERN = re.compile(r"""\b([\w-]+):(\w+)(?:\s*=\s*["']([^"'<]*)|>([^<]*)(?=</))""")
_STRUCTURE_PATTERN = re.compile(
    r"<(drone-skydio:(?:CameraOrientationNED|Calibrated\w+))\b([^>]*/>|.*?</\1>)", re.DOTALL
)
_SCHEMA_ALIASES = {"drone": "drone-dji"}
"""Autel's newer firmware writes DJI's properties under a prefix of its own."""


class XmpProperties(dict[str, str]):
    """Property values by `prefix:Name`, with the prefix in lower case.

    A sequence's items are joined by commas. A structure's field is `prefix:Name.Field`.
    """

    def get_numbers(self, name: str) -> list[float]:
        """Return the comma-separated numbers of a property; empty if it is absent or malformed."""
        # DJI puts a date and a semicolon first, and Parrot writes some numbers as fractions.
        fractions = [item.partition("/") for item in self.get(name, "").split(";")[-1].split(",")]
        try:
            numbers = [float(value) / float(divisor or 1) for value, _, divisor in fractions]
        except ValueError, ZeroDivisionError:
            return []
        return numbers if all(map(math.isfinite, numbers)) else []

    def get_number(self, *names: str) -> float | None:
        """Return the value of the first of `names` that holds one number, or None."""
        return next(
            (numbers[0] for numbers in map(self.get_numbers, names) if len(numbers) == 1), None
        )


def parse_xmp(xmp: bytes) -> XmpProperties:
    """Return the properties of `xmp`, whether written as attributes or as elements."""
    text = _SEQUENCE_PATTERN.sub(
        lambda match: ",".join(_ITEM_PATTERN.findall(match[1])), xmp.decode(errors="replace")
    )
    properties = XmpProperties()
    for prefix, name, attribute, element in _PROPERTY_PATTERN.findall(text):
        if value := (attribute or element).strip():
            properties[f"{_SCHEMA_ALIASES.get(prefix, prefix.lower())}:{name}"] = value
    for structure, content in _STRUCTURE_PATTERN.findall(text):
        for _, name, attribute, element in _PROPERTY_PATTERN.findall(content):
            if value := (attribute or element).strip():
                properties[f"{structure}.{name}"] = value
    return properties
