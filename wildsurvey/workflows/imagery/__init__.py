"""Internal workflows that georeference, register and render a survey's images."""
