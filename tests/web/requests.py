"""Request the API routes in the same way as the map client."""

import io
import json

import numpy as np
from PIL import Image

WORLD_BOUNDS = [-360, -90, 360, 90]


def decode_image(response):
    assert response.status_code == 200
    return np.asarray(Image.open(io.BytesIO(response.content)).convert("RGBA")).astype(int)


def get_animals(client, **view):
    view = {"bounds": WORLD_BOUNDS, "species": ["cattle", "seal"], "confidence": 0} | view
    return client.get("animals", params={"view": json.dumps(view)}).json()


def get_layer(client, name, zoom=19, bounds=WORLD_BOUNDS):
    view = json.dumps({"bounds": bounds, "zoom": zoom})
    return client.get(f"layers/{name}", params={"view": view}).json()
