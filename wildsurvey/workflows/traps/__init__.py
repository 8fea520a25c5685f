"""Camera-trap use cases: import, detection, classification, review, results and export."""
