"""HTTP routes and the JSON that they return."""
