"""Application workflows shared by the web pages, the CLI and the Python API."""
