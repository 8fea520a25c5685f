"""Read and georeference photos and mosaics."""
