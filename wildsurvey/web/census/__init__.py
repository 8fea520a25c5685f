"""Page components for separating censuses and comparing them."""
