"""The server routes, and the maps, charts and widgets that pages are built from."""
