"""Classify crops with the `speciesnet` package. This script runs in SpeciesNet's own environment.

Its argument is the model directory. For each line of standard input, a base64 PNG, it writes one
line to standard output: a JSON object that maps each label to its probability.
"""

import base64
import importlib
import io
import json
import sys
from contextlib import redirect_stdout

from PIL import Image


def classify_input_lines(model_directory: str) -> None:
    """Answer each line of standard input until it is closed."""
    output = sys.stdout
    with redirect_stdout(sys.stderr):  # The package's dependencies print while they load.
        speciesnet = importlib.import_module("speciesnet")
        classifier = speciesnet.SpeciesNetClassifier(model_directory)
        for line in sys.stdin:
            image = Image.open(io.BytesIO(base64.b64decode(line))).convert("RGB")
            crops = classifier.preprocess(image, [speciesnet.BBox(0, 0, 1, 1)])
            (result,) = classifier.predict("crop", crops, num_classes=None)["classifications_list"]
            probabilities = dict(zip(result["classes"], result["scores"], strict=True))
            print(json.dumps(probabilities), file=output, flush=True)


if __name__ == "__main__":
    classify_input_lines(sys.argv[1])
