"""Internal workflows behind the Review and Model pages."""
