"""Content of the Overview page and of its presentation."""
