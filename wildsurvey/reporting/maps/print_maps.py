"""Draw north-up maps for print, with a scale bar. The page template adds the legend."""

import math

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.patches import PathPatch, Wedge
from matplotlib.path import Path as Outline

from wildsurvey.geometry.geodesy import project_to_plane_m
from wildsurvey.reporting.maps.map_data import CAMERA_COLOUR, UNIT_COLOUR, ZONE_COLOUR, MapData
from wildsurvey.reporting.print_charts import FOREGROUND_COLOUR, create_axes, render_svg
from wildsurvey.values import Floats
from wildsurvey.wording import format_length

DENSITY_COLOUR = "#52796F"
_MAX_PIE_CHARTS = 1500
_MAX_ZONE_LABELS = 15
_LABEL_BOX = {"facecolor": "white", "alpha": 0.85, "linewidth": 0, "pad": 1.5}


def draw_map(map_data: MapData, size_cm: tuple[float, float], species: str | None = None) -> bytes:
    """Return an SVG map of all animals, or of the density of `species` if it is given."""
    axes = create_axes(size_cm)
    axes.set(xticks=[], yticks=[], facecolor="#EEF1EC")
    renderer = _MapRenderer(map_data, axes, size_cm)
    renderer.draw_shapes(map_data.zones.geometry, facecolor="#DDE6D5", linewidth=0, zorder=0)
    if species is None:
        renderer.draw_overlays()
    if species or not map_data.exact:
        renderer.draw_density_cells(species)
    renderer.draw_shapes(
        map_data.zones.geometry, facecolor="none", edgecolor=ZONE_COLOUR, linewidth=1
    )
    if species is None:
        renderer.draw_shapes(
            map_data.units.geometry, facecolor="none", edgecolor=UNIT_COLOUR, lw=0.4
        )
        renderer.draw_animal_markers() if map_data.exact else renderer.draw_pie_charts()
        renderer.draw_cameras()
        renderer.draw_zone_labels()
    renderer.draw_scale_and_north_arrow()
    return render_svg(axes)


def compute_max_density(map_data: MapData, species: str | None = None) -> float:
    """Return the upper limit of the colour scale, in `map_data.density_unit`.

    Cells with less than a tenth of the maximum surveyed area are excluded as unreliable.
    """
    searched_km2 = map_data.cells["searched_km2"].fillna(0)
    densities = map_data.compute_densities(species)[searched_km2 >= searched_km2.max() / 10]
    return float(np.nan_to_num(densities.max()))


class _MapRenderer:
    """Draws map layers on axes in metres, with true scale at the central latitude."""

    def __init__(self, map_data: MapData, axes: Axes, size_cm: tuple[float, float]) -> None:
        """Choose the projection and scale at which `map_data` fits `axes` of `size_cm`."""
        self.map_data, self.axes = map_data, axes
        west, south, east, north = map_data.bounds
        self.centre = np.array([west + east, south + north]) / 2
        self.metres_per_degree = (
            1000 * project_to_plane_m(self.centre + np.eye(2) / 1000, self.centre).diagonal()
        )
        spans_m = np.maximum(self.metres_per_degree * (east - west, north - south), 20)
        # Reserve margins for the scale bar and the north arrow.
        self.metres_per_cm = float((spans_m / (np.array(size_cm) - (1.6, 1.9))).max())
        self.half_extent_m = self.metres_per_cm * np.array(size_cm) / 2
        self.y_offset_m = 0.3 * self.metres_per_cm

    def project_lonlat(self, lonlat: Floats) -> Floats:
        """Convert longitude and latitude to axes coordinates in metres."""
        return np.asarray((lonlat - self.centre) * self.metres_per_degree + (0, self.y_offset_m))

    def draw_shapes(self, shapes: object, **style: object) -> None:
        projected = shapely.transform(np.asarray(shapes), self.project_lonlat)
        projected = shapely.orient_polygons(shapely.simplify(projected, self.metres_per_cm / 200))
        patches = [
            PathPatch(
                Outline.make_compound_path(
                    *(
                        Outline(shapely.get_coordinates(ring), closed=True)
                        for ring in shapely.get_rings(shapely.get_parts(shape))
                    )
                )
            )
            for shape in projected
        ]
        self.axes.add_collection(PatchCollection(patches, **style))  # type: ignore[arg-type]

    def draw_overlays(self) -> None:
        """Draw the background imagery."""
        for overlay in self.map_data.overlays:
            (left, bottom), (right, top) = self.project_lonlat(np.reshape(overlay.bounds, (2, 2)))
            extent = left, right, bottom, top
            self.axes.imshow(overlay.pixels, extent=extent, aspect="auto", zorder=0.5)

    def draw_density_cells(self, species: str | None) -> None:
        map_data = self.map_data
        colour = map_data.colours[species] if species else DENSITY_COLOUR
        colour_map = LinearSegmentedColormap.from_list("density", ["white", colour])
        normaliser = Normalize(0, compute_max_density(map_data, species) or 1, clip=True)
        if species is None:  # Outline the cells that contain only cameras.
            unsurveyed_cells = map_data.cells.geometry[~map_data.cells["is_searched"]]
            self.draw_shapes(
                unsurveyed_cells, facecolor="none", edgecolor="#9AA5A0", linewidth=0.25
            )
        densities = map_data.compute_densities(species).dropna()
        fill_colours = colour_map(normaliser(densities.to_numpy(float)))
        shapes = map_data.cells.geometry[densities.index]
        self.draw_shapes(shapes, facecolor=fill_colours, edgecolor="#9AA5A0", linewidth=0.25)

    def draw_pie_charts(self) -> None:
        map_data, totals = self.map_data, self.map_data.counts.sum(axis=1)
        if (totals > 0).sum() > _MAX_PIE_CHARTS:
            return
        max_radius_m = min(
            0.4 * map_data.cell_deg * self.metres_per_degree[0], 0.9 * self.metres_per_cm
        )
        centres = self.project_lonlat(map_data.cells[["longitude", "latitude"]].to_numpy(float))
        counts, totals, max_total = map_data.counts.to_numpy(), totals.to_numpy(), totals.max()
        wedges, colours = [], []
        for row, column in np.argwhere(counts):
            radius_m = max(
                max_radius_m * math.sqrt(totals[row] / max_total), 0.05 * self.metres_per_cm
            )
            end_deg, start_deg = (
                90 - 360 * counts[row, :stop].sum() / totals[row] for stop in (column + 1, column)
            )
            wedges.append(Wedge(centres[row], radius_m, end_deg, start_deg))
            colours.append(map_data.colours[map_data.counts.columns[column]])
        self.axes.add_collection(
            PatchCollection(wedges, fc=colours, ec=FOREGROUND_COLOUR, lw=0.2, zorder=3)
        )

    def draw_animal_markers(self) -> None:
        animals = self.map_data.animals
        marker_size = 3.2 if len(animals) < 5000 else 1.6
        for name in self.map_data.counts:
            coordinates = animals.loc[animals["species"] == name, ["longitude", "latitude"]]
            x, y = self.project_lonlat(coordinates.to_numpy(float)).T
            colour = self.map_data.colours[name]
            self.axes.plot(
                x,
                y,
                "o",
                ms=marker_size,
                mfc=colour,
                mec=FOREGROUND_COLOUR,
                mew=marker_size / 14,
                rasterized=True,
            )

    def draw_cameras(self) -> None:
        map_data = self.map_data
        locations = (
            map_data.cameras if map_data.exact else map_data.cells[map_data.cells["cameras"] > 0]
        )
        offset_deg = 0 if map_data.exact else 0.35 * map_data.cell_deg
        x, y = self.project_lonlat(
            locations[["longitude", "latitude"]].to_numpy(float) + offset_deg
        ).T
        self.axes.plot(x, y, "^", ms=5, mfc=CAMERA_COLOUR, mec="white", mew=0.5, zorder=4)

    def draw_zone_labels(self) -> None:
        zones = self.map_data.zones
        if not 1 < len(zones) <= _MAX_ZONE_LABELS:
            return
        for name, zone in zip(zones["name"], zones.geometry, strict=True):
            label_position = shapely.get_coordinates(shapely.maximum_inscribed_circle(zone))[0]
            if not self.map_data.exact:  # Snap the label between two rows of pie charts.
                label_position[1] = (
                    round(label_position[1] / self.map_data.cell_deg) * self.map_data.cell_deg
                )
            x, y = self.project_lonlat(label_position)
            self._draw_label(x, y, name, color=ZONE_COLOUR, weight="bold", va="center", zorder=5)

    def draw_scale_and_north_arrow(self) -> None:
        (right, top), metres_per_cm = self.half_extent_m, self.metres_per_cm
        magnitude = 10 ** math.floor(math.log10(0.6 * right))
        bar_m = max(step * magnitude for step in (1, 2, 5) if step * magnitude <= 0.6 * right)
        left, bar_y = 0.4 * metres_per_cm - right, 0.35 * metres_per_cm - top
        for segment_index, colour in enumerate((FOREGROUND_COLOUR, "white")):
            start = left + segment_index * bar_m / 2
            self.axes.barh(
                bar_y,
                bar_m / 2,
                0.12 * metres_per_cm,
                start,
                color=colour,
                edgecolor=FOREGROUND_COLOUR,
                lw=0.5,
            )
        self._draw_label(left, bar_y + 0.2 * metres_per_cm, "0")
        self._draw_label(
            left + bar_m, bar_y + 0.2 * metres_per_cm, format_length(bar_m).replace(".0 ", " ")
        )
        x, y = right - 0.45 * metres_per_cm, top - 1.15 * metres_per_cm
        arrow = np.array([(0, 0.55), (0.17, 0), (0, 0.14), (-0.17, 0)]) * metres_per_cm + (x, y)
        self.axes.fill(*arrow.T, color=FOREGROUND_COLOUR, linewidth=0, zorder=5)
        self._draw_label(x, y + 0.65 * metres_per_cm, "N", weight="bold")
        self.axes.set(xlim=(-right, right), ylim=(-top, top), position=(0.002, 0.002, 0.996, 0.996))

    def _draw_label(self, x: float, y: float, text: str, **style: object) -> None:
        style = {
            "color": FOREGROUND_COLOUR,
            "size": 7.5,
            "ha": "center",
            "bbox": _LABEL_BOX,
        } | style
        self.axes.text(x, y, text, parse_math=False, **style)  # type: ignore[arg-type]
