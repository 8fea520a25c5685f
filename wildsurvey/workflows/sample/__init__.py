"""The bundled simulated surveys."""
