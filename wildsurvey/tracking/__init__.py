"""Association of detections across images, so that each animal is counted once."""
