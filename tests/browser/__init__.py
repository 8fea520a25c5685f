"""A package, so that these tests share one browser and one server, which stop after them."""
