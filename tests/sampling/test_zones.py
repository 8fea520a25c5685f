import json
import zipfile

import geopandas as gpd
import pytest
import shapely
from pytest import approx
from shapely import Polygon, box

from wildsurvey.errors import AreaError
from wildsurvey.sampling.units.zones import clean_zones, read_zones

BLOCK = box(35, -2, 35.5, -1.5)
KML = """<kml xmlns="http://www.opengis.net/kml/2.2"><Document>
<Placemark><name>Camp</name><Point><coordinates>1,1</coordinates></Point></Placemark>
<Folder><Placemark><name>Park</name><MultiGeometry><Polygon>
<outerBoundaryIs><LinearRing><coordinates>0,0,9 4, 0,9 4,4,9 0,4,9</coordinates></LinearRing>
</outerBoundaryIs><innerBoundaryIs><LinearRing><coordinates>1,1 2,1 2,2 1,2 1,1</coordinates>
</LinearRing></innerBoundaryIs></Polygon></MultiGeometry></Placemark></Folder>
<Placemark><ExtendedData><Data name="Zone"><value>East</value></Data></ExtendedData><Polygon>
<outerBoundaryIs><LinearRing><coordinates>5,0 7,0 7,1 5,0</coordinates></LinearRing>
</outerBoundaryIs></Polygon></Placemark></Document></kml>"""


def make_geodataframe(*shapes, crs=4326, **columns):
    return gpd.GeoDataFrame(columns, geometry=list(shapes), crs=crs)


def get_areas_deg2(zones):
    assert list(zones) == ["name", "geometry"] and zones.crs == "EPSG:4326"
    assert zones.is_valid.all() and not zones.has_z.any()
    return {name: round(shape.area, 6) for name, shape in zones.to_numpy()}


def zip_shapefile(directory, omitted_suffix=""):
    make_geodataframe(BLOCK, NAME=["Côte"]).to_crs(32736).to_file(directory / "park.shp")
    with zipfile.ZipFile(directory / "area.zip", "w") as archive:
        archive.writestr("__MACOSX/gis/._park.shp", "junk")
        for component_path in directory.glob("park.*"):
            if component_path.suffix != omitted_suffix:
                archive.write(component_path, f"gis/{component_path.name.upper()}")
    return directory / "area.zip"


@pytest.mark.parametrize("driver", ["GeoJSON", "GPKG", "KML"])
@pytest.mark.parametrize("crs", [4326, 32736])
def test_read_zones_accepts_gis_formats_and_projections(tmp_path, driver, crs):
    path = tmp_path / f"area.{driver.lower()}"
    make_geodataframe(BLOCK, Stratum=["Côte"]).to_crs(crs).to_file(path, driver=driver)
    zones = read_zones(path)
    assert get_areas_deg2(zones) == {"Côte": 0.25}
    assert zones.total_bounds == approx(BLOCK.bounds)


def test_read_zones_finds_nested_shapefile_in_zip(tmp_path):
    assert get_areas_deg2(read_zones(zip_shapefile(tmp_path))) == {"Côte": 0.25}


def test_read_zones_reads_kmz_with_folders_holes_and_points(tmp_path):
    with zipfile.ZipFile(tmp_path / "area.kmz", "w") as archive:
        archive.writestr("doc.kml", KML)
    assert get_areas_deg2(read_zones(tmp_path / "area.kmz")) == {"Park": 15, "East": 1}


def test_read_zones_selects_polygon_or_zones_layer_of_geopackage(tmp_path):
    path = tmp_path / "area.gpkg"
    make_geodataframe(shapely.Point(0, 0)).to_file(path, layer="camps")
    make_geodataframe(BLOCK, name=["A"]).to_crs(3857).to_file(path, layer="blocks")
    assert get_areas_deg2(read_zones(path)) == {"A": 0.25}
    make_geodataframe(box(0, 0, 1, 1), name=["x"], ZONE=[7.0]).to_file(path, layer="Zones")
    assert get_areas_deg2(read_zones(path)) == {"7": 1}


def test_read_zones_accepts_bare_3d_geojson_geometry(tmp_path):
    path = tmp_path / "area.json"
    path.write_text(shapely.to_geojson(shapely.force_3d(BLOCK, 900)), encoding="utf-8-sig")
    assert get_areas_deg2(read_zones(path)) == {"Zone 1": 0.25}


def test_clean_zones_merges_equal_names_and_generates_unique_names():
    shapes = [box(x, 0, x + 1, 1) for x in (0, 2, 4, 6)]
    zones = clean_zones(make_geodataframe(*shapes, name=["North", None, " north", "Zone 1"]))
    assert get_areas_deg2(zones) == {"North": 2, "Zone 2": 1, "Zone 1": 1}


def test_clean_zones_keeps_both_halves_of_self_intersecting_polygon():
    bow_tie = Polygon([(0, 0), (2, 2), (2, 0), (0, 2)])
    assert get_areas_deg2(clean_zones(make_geodataframe(bow_tie))) == {"Zone 1": 2}


def test_clean_zones_assigns_overlap_to_smaller_zone():
    park, west, east = box(0, 0, 3, 1), box(0, 0, 1, 1), box(1, 0, 3, 1)
    assert get_areas_deg2(clean_zones(make_geodataframe(park, west))) == {"Zone 1": 2, "Zone 2": 1}
    assert get_areas_deg2(clean_zones(make_geodataframe(park, west, east))) == {
        "Zone 2": 1,
        "Zone 3": 2,
    }
    assert get_areas_deg2(clean_zones(make_geodataframe(west, west))) == {"Zone 1": 1}


@pytest.mark.parametrize(
    "area",
    [
        make_geodataframe(Polygon([(179, -17), (-179, -17), (-179, -16), (179, -16)])),
        make_geodataframe(
            shapely.MultiPolygon([box(-180, -17, -179, -16), box(179, -17, 180, -16)])
        ),
        make_geodataframe(box(-181, -17, -179, -16)),
        make_geodataframe(box(179, -17, 181, -16)).to_crs(32760),
    ],
)
def test_clean_zones_does_not_split_at_antimeridian(area):
    (shape,) = clean_zones(area).geometry
    assert (shape.geom_type, shape.bounds) == ("Polygon", approx((179, -17, 181, -16)))


@pytest.mark.parametrize(
    ("area", "message"),
    [
        (make_geodataframe(BLOCK, crs=None), "no coordinate system"),
        (make_geodataframe(box(5e5, 9e6, 6e5, 9.1e6)), "degrees"),
        (make_geodataframe(shapely.LineString([(0, 0), (1, 1)])), "no polygons"),
        (make_geodataframe(Polygon([(0, 0), (1, 1), (2, 2)])), "no polygons"),
        (make_geodataframe(), "no polygons"),
        (make_geodataframe(Polygon([(0, 80), (120, 80), (-120, 80)])), "round the world"),
    ],
)
def test_clean_zones_rejects_invalid_areas(area, message):
    with pytest.raises(AreaError, match=message):
        clean_zones(area)


@pytest.mark.parametrize(("part", "message"), [(".prj", "no coordinate"), (".shx", r"no \.shx")])
def test_read_zones_rejects_incomplete_shapefile(tmp_path, part, message):
    with pytest.raises(AreaError, match=rf"area\.zip.*{message}"):
        read_zones(zip_shapefile(tmp_path, omitted_suffix=part))


@pytest.mark.parametrize(
    "content", ["", "[1]", '{"type": "Polygon"', '{"features": [3]}', "SQLite format 3\0", "PK"]
)
def test_read_zones_rejects_corrupt_file(tmp_path, content):
    (tmp_path / "area.geojson").write_text(content)
    with pytest.raises(AreaError, match=r"area\.geojson.*damaged"):
        read_zones(tmp_path / "area.geojson")


def test_read_zones_rejects_missing_file(tmp_path):
    with pytest.raises(AreaError, match="cannot be opened"):
        read_zones(tmp_path / "absent.kml")


def test_read_zones_does_not_follow_external_references(tmp_path):
    external_path, path = tmp_path / "other.shp", tmp_path / "area.geojson"
    make_geodataframe(BLOCK).to_file(external_path)
    layer = (
        f'<OGRVRTLayer name="other"><SrcDataSource>{external_path}</SrcDataSource></OGRVRTLayer>'
    )
    path.write_text(f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>")
    with pytest.raises(AreaError, match="another kind"):
        read_zones(path)
    link = {"type": "link", "properties": {"href": external_path.with_suffix(".prj").as_uri()}}
    path.write_text(json.dumps(BLOCK.__geo_interface__ | {"crs": link}))
    with pytest.raises(AreaError, match="no coordinate system"):
        read_zones(path)


def test_read_zones_rejects_zip_bomb(tmp_path):
    with zipfile.ZipFile(tmp_path / "area.kmz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("doc.kml", KML + " " * 1_000_000)
    with pytest.raises(AreaError, match="200 times"):
        read_zones(tmp_path / "area.kmz")
