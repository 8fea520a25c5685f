"""Streamlit forms and panels."""
