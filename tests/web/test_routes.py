import numpy as np
import pytest

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.files import write_raster
from tests.web.requests import decode_image, get_animals
from wildsurvey.imagery.readers import previews
from wildsurvey.imagery.warping import lonlat_to_map_px
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.imagery.uploads import add_uploads, list_pending_batches, receive_upload
from wildsurvey.workflows.results import load_results


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "elsewhere.test"},
        {"host": "localhost.elsewhere.test:8501"},
        {"origin": "http://elsewhere.test"},
        {"origin": "http://localhost:9999"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"},
    ],
)
def test_foreign_hosts_and_cross_site_requests_are_rejected(client, headers):
    assert client.get("zones", headers={"origin": "http://localhost:8501"}).status_code == 200
    assert client.get("zones", headers=headers).status_code == 403
    assert client.post("animals/1/undo", headers=headers).status_code == 403


@pytest.mark.parametrize(
    "path",
    [
        "crops/7",
        "images/7/0/0/0",
        "tiles/99/0/0",
        "tiles/a/0/0",
        "../0/zones",
        "animals/7",
        "animals/7/nearby",
        f"animals/{10**30}",
        "images/7",
        "overlaid/7/0/0/0",
        "layers/other",
    ],
)
def test_unknown_resources_return_404(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    "name", ["../a.jpg", "/a.jpg", "C:\\a.jpg", "x\\..\\..\\a.jpg", "", "a\0.jpg"]
)
def test_upload_rejects_path_traversal(client, name, tmp_path):
    assert (
        client.put("uploads", params={"batch": "b", "name": name}, content=b"x").status_code == 422
    )
    assert not list(tmp_path.rglob("a*.jpg"))


def test_uploads_keep_directory_structure_and_never_overwrite(client, survey, herd, tmp_path):
    for batch, pixels in (("1", herd[0]), ("2", herd[0][::-1])):
        write_photo(tmp_path / "a.jpg", pixels)
        upload = {
            "params": {"batch": batch, "name": "card/é.jpg"},
            "content": (tmp_path / "a.jpg").read_bytes(),
        }
        assert [client.put("uploads", **upload).status_code for _ in range(2)] == [204, 422]
    assert (add_uploads(survey).added, list_pending_batches(survey)) == (2, [])
    assert load_results(survey).images["path"].iloc[1] == survey.uploads / "2" / "card" / "é.jpg"


def test_interrupted_upload_leaves_no_file(survey):
    with pytest.raises(KeyboardInterrupt), receive_upload(survey, "b", "m.tif", 100) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert not list((survey.uploads / "b").iterdir())


@pytest.mark.parametrize("zoom", [18, 21, 23])
@pytest.mark.parametrize(
    "image_type", ["mosaic", "reduced mosaic", "photo", "photo on the antimeridian"]
)
def test_map_tiles_render_pixel_at_its_geographic_position(
    image_type, zoom, client, run_detection, tmp_path, monkeypatch
):
    pixels = np.full((768, 1024, 3), 60, np.uint8)
    pixels[180:220, 780:820, 0] = 255
    if "photo" in image_type:
        write_photo(
            path := tmp_path / "a.jpg",
            pixels,
            CaptureMetadata(180 if "anti" in image_type else 33, 60, 28.4, 70, -75),
        )
    else:
        path = write_raster(tmp_path / "m.tif", pixels)
    if "reduced" in image_type:
        monkeypatch.setattr(previews, "_MIN_PIXELS_FOR_OVERVIEW", 0)
    placement = run_detection(path).images["info"].iloc[0].placement
    (expected_px,) = lonlat_to_map_px(placement.to_lonlat(np.array([[800.0, 200.0]])), zoom)
    x, y = (expected_px // 256 - 1).astype(int)

    def get_tile(x, y):
        return np.broadcast_to(decode_image(client.get(f"tiles/{zoom}/{x}/{y}")), (256, 256, 4))[
            ..., 0
        ]

    rows, columns = np.nonzero(
        np.block([[get_tile(x + i, y + j) for i in range(3)] for j in range(3)]) > 150
    )
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(
        expected_px - (256 * x, 256 * y), abs=1.5
    )


def test_animals_route_returns_clusters_at_low_zoom_and_boxes_at_high_zoom(
    client, herd, run_detection, tmp_path
):
    results = run_detection(write_raster(tmp_path / "m.tif", herd[0]))
    low_zoom, high_zoom = get_animals(client, zoom=15), get_animals(client, zoom=22)
    assert low_zoom["boxes"] == high_zoom["clusters"] == []
    assert (
        sum(sum(cluster["counts"].values()) for cluster in low_zoom["clusters"])
        == len(high_zoom["boxes"])
        == 30
    )
    assert (
        len(
            get_animals(client, zoom=22, confidence=results.animals["confidence"].median())["boxes"]
        )
        == 15
    )
    assert get_animals(client, zoom=22, species=["bird"]) == {"boxes": [], "clusters": []}
    assert decode_image(client.get(f"crops/{high_zoom['boxes'][0]['id']}")).shape == (280, 280, 4)


def test_photo_without_position_has_image_space_tiles_and_boxes(
    client, herd, run_detection, tmp_path
):
    write_photo(tmp_path / "a.jpg", herd[0], quality=98)
    (image,) = run_detection(tmp_path / "a.jpg").images.index
    assert (
        np.abs(
            decode_image(client.get(f"images/{image}/0/1/2"))[..., :3] - herd[0][512:, 256:512]
        ).mean()
        < 3
    )
    assert (
        len(get_animals(client, zoom=0, image=int(image), bounds=[0, 0, 1024, 768])["boxes"]) == 30
    )


def test_markdown_in_names_is_escaped():
    assert escape_markdown("![x](y) *a* <b>") == r"\!\[x\]\(y\) \*a\* \<b\>"
