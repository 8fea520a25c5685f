"""Write 400 x 300 photos with arbitrary EXIF and XMP, taken at 33° E, 2.7° S."""

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from tests.flight_files import make_noise_image

NADIR_XMP = (
    'drone-dji:RelativeAltitude="50" drone-dji:GimbalYawDegree="0" '
    'drone-dji:GimbalPitchDegree="-90" '
)
GPS_TAGS = {
    GPS.GPSLatitude: (2, 42, 0),
    GPS.GPSLatitudeRef: "S",
    GPS.GPSLongitude: (33, 0, 0),
    GPS.GPSLongitudeRef: "E",
}
FOCAL_PX = 43 * 500 / 43.267
"""The focal length of the default 43 mm equivalent lens."""


def write_tagged_photo(
    path, xmp=NADIR_XMP, exif_tags=(), make="DJI", model="", size=(400, 300), seed=0, gps=GPS_TAGS
):
    exif = Image.Exif()
    exif[Base.Make], exif[Base.Model] = make, model
    exif.get_ifd(IFD.Exif).update({Base.FocalLengthIn35mmFilm: 43, **dict(exif_tags)})
    exif.get_ifd(IFD.GPSInfo).update(gps)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(make_noise_image(seed, size[::-1])).save(path, exif=exif, xmp=xmp.encode())
    return path
