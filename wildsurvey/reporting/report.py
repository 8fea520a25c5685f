"""Build a report from sections of text, tables, images and maps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from wildsurvey.reporting.maps.map_data import MapData
from wildsurvey.reporting.maps.print_maps import draw_map
from wildsurvey.reporting.typesetting import build_colour_scale, build_map_legend, compile_template

CONTENT_WIDTH_CM = 17.0
_GUTTER_CM = 0.42


@dataclass(frozen=True)
class ReportCard:
    """A summary tile with a headline `value` and detail `lines`."""

    name: str
    colour: str
    value: str
    lines: Sequence[str]


@dataclass(frozen=True)
class ReportPanel:
    """An `image` (SVG or JPEG file content) with a `title` above and optional `text` below."""

    title: str
    image: bytes
    text: str | None = None
    colour_scale: dict[str, str] | None = None


@dataclass
class Report:
    """A report builder. Call `add_section` first, because blocks are appended
    to the last section.
    """

    title: str
    subtitle: str
    logo_png: bytes | None
    warning: str | None
    """Text printed in red at the top of the report and in every page footer."""
    _sections: list[dict[str, Any]] = field(default_factory=list)
    _files: dict[str, bytes] = field(default_factory=dict)

    def add_section(self, heading: str) -> None:
        """Start a new section, to which subsequent blocks are appended."""
        self._sections.append({"heading": heading, "blocks": []})

    def add_part(self, title: str) -> None:
        """Start a new page under `title`."""
        self.add_section("")
        self._add_block("part", title=title)

    def add_sign_off(self, prepared_by: str) -> None:
        """Append a section with lines for the names, signatures and dates of two signatories."""
        self.add_section("Sign-off")
        self._add_block("sign-off", roles=[["Prepared by", prepared_by], ["Approved by", ""]])

    def add_text(
        self, text: str, block_type: Literal["text", "lead", "note", "caution"] = "text"
    ) -> None:
        """Append a paragraph. A `lead` paragraph is kept on the same page as the next block."""
        self._add_block(block_type, text=text)

    def add_list(self, items: Sequence[str]) -> None:
        """Append a list of text items."""
        self._add_block("list", items=list(items))

    def add_table(
        self, headings: Sequence[str], rows: Sequence[Sequence[str]], label_column_count: int
    ) -> None:
        """Append a table with `label_column_count` left-aligned columns, then
        right-aligned ones.
        """
        self._add_block(
            "table", headings=list(headings), rows=list(map(list, rows)), labels=label_column_count
        )

    def add_cards(self, cards: Sequence[ReportCard]) -> None:
        """Append a grid of summary cards."""
        column_count = 3 if len(cards) in (3, 5, 6, 9) else 4
        self._add_block("cards", cards=[vars(card) for card in cards], columns=column_count)

    def add_panels(self, panels: Sequence[ReportPanel], column_count: int) -> None:
        """Append a grid of image panels."""
        serialised_panels = [
            {
                "title": panel.title,
                "file": self._register_image(panel.image),
                "text": panel.text,
                "ramp": panel.colour_scale,
            }
            for panel in panels
        ]
        self._add_block("panels", panels=serialised_panels, columns=column_count)

    def add_map(self, map_data: MapData, height_cm: float) -> None:
        """Append a full-width map with its legend."""
        svg = draw_map(map_data, (CONTENT_WIDTH_CM, height_cm))
        self._add_block("map", file=self._register_image(svg), key=build_map_legend(map_data))

    def add_density_maps(self, map_data: MapData, species: Sequence[str]) -> None:
        """Append a grid with one density map for each of `species`."""
        column_count = 2 if len(species) in (1, 2, 4) else 3
        size_cm = compute_panel_width_cm(column_count), 6.5
        panels = [
            ReportPanel(
                name,
                draw_map(map_data, size_cm, name),
                colour_scale=build_colour_scale(map_data, name),
            )
            for name in species
        ]
        self.add_panels(panels, column_count)

    def write(self, path: Path) -> None:
        """Typeset the report and write it to `path`."""
        content = {
            "title": self.title,
            "subtitle": self.subtitle,
            "warning": self.warning,
            "logo": self.logo_png and self._register_image(self.logo_png),
            "sections": self._sections,
        }
        compile_template("report.typ", content, self._files, path)

    def _add_block(self, block_type: str, **content: Any) -> None:
        self._sections[-1]["blocks"].append({"kind": block_type} | content)

    def _register_image(self, image: bytes) -> str:
        """Store `image` and return its file name, which needs no suffix: Typst
        detects the format.
        """
        name = f"picture-{len(self._files)}"
        self._files[name] = image
        return name


def compute_panel_width_cm(column_count: int) -> float:
    """Return the width of one panel in a full-width grid of `column_count` columns."""
    return (CONTENT_WIDTH_CM - _GUTTER_CM * (column_count - 1)) / column_count
