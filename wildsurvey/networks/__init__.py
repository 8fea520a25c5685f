"""SE-YOLO, model directories, conversion and the inference back ends."""
