"""Typeset documents with Typst.

Content is passed to templates as JSON, so it is never parsed as markup.
"""

import io
import json
import shutil
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
import typst
from PIL import Image

from wildsurvey import resources
from wildsurvey.reporting.maps.map_data import MapData
from wildsurvey.reporting.maps.print_maps import DENSITY_COLOUR, compute_max_density, draw_map
from wildsurvey.values import Pixels

_PRINT_PPI = 300
_PRINT_MAP_SIZE_CM = (20.6, 18.6)


def compile_template(
    template: str, content: object, files: Mapping[str, bytes], path: Path
) -> None:
    """Compile the Typst `template` to a PDF or a PNG, according to the suffix of `path`.

    The template reads `content` from `content.json`. It can also read `files`, a mapping of name to
    content, but no other data files.
    """
    with tempfile.TemporaryDirectory(dir=path.parent) as temporary_directory:
        for source in resources.TEMPLATES.glob("*.typ"):
            shutil.copy(source, temporary_directory)
        for name, file_content in {**files, "content.json": json.dumps(content).encode()}.items():
            Path(temporary_directory, name).write_bytes(file_content)
        typst.compile(
            Path(temporary_directory, template),
            path,
            Path(temporary_directory),
            font_paths=_load_fonts(),
            ppi=_PRINT_PPI,
        )


def render_legend(legend_entries: list[dict[str, str]], width_px: int, font_size_px: int) -> Pixels:
    """Render a species legend as RGB pixels.

    Typst is used because Pillow has no font fallback, so it cannot render every writing system.
    """
    content = json.dumps({"species": legend_entries, "width_px": width_px, "text_px": font_size_px})
    png = typst.compile(
        (resources.TEMPLATES / "key.typ").read_bytes(),
        font_paths=_load_fonts(),
        format="png",
        ppi=72,
        sys_inputs={"content": content},
    )
    assert isinstance(png, bytes)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def build_legend_entries(
    species_counts: pd.Series, colours: Mapping[str, str]
) -> list[dict[str, str]]:
    """Return the legend entry (name, colour and formatted count) of each species."""
    return [
        {"name": name, "colour": colours[name], "seen": f"{count:,}"}
        for name, count in species_counts.items()
    ]


def build_map_legend(map_data: MapData) -> dict[str, Any]:
    """Return the argument of the `map-key` function in the Typst templates."""
    return {
        "species": build_legend_entries(map_data.counts.sum(), map_data.colours),
        "exact": map_data.exact,
        "shaded": not map_data.exact and len(map_data.counts.columns) > 0,
        "strata": len(map_data.zones) > 0,
        "units": len(map_data.units) > 0,
        "cameras": bool(map_data.cells["cameras"].any()),
        "density": build_colour_scale(map_data),
        "notice": map_data.notice,
        "basis": map_data.basis,
    }


def build_colour_scale(map_data: MapData, species: str | None = None) -> dict[str, str]:
    """Return the colour and formatted upper limit of the density scale, for `species` or all."""
    colour = map_data.colours[species] if species else DENSITY_COLOUR
    max_density = compute_max_density(map_data, species)
    top = float(f"{max_density:.2g}") if map_data.exact else max_density
    return {"colour": colour, "top": f"{top:,.10g} {map_data.density_unit}"}


def write_print_map(map_data: MapData, subtitle: str, path: Path) -> None:
    """Write the map and its legend as an A4 landscape PNG."""
    map_files = {} if map_data.cells.empty else {"map.svg": draw_map(map_data, _PRINT_MAP_SIZE_CM)}
    content = {"title": map_data.title, "subtitle": subtitle, "drawn": bool(map_files)}
    compile_template("print.typ", content | {"key": build_map_legend(map_data)}, map_files, path)


@cache
def _load_fonts() -> typst.Fonts:
    """Load Matplotlib's DejaVu fonts, with system fonts as the fallback for
    other writing systems.
    """
    return typst.Fonts(font_paths=[Path(matplotlib.get_data_path(), "fonts", "ttf")])
