"""Population estimators, their intervals, trends and density."""
