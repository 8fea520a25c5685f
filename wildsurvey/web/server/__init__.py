"""Server start-up, request filtering and sign-in."""
