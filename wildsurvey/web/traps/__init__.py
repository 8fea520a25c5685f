"""Charts, routes and page components for camera traps."""
