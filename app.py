"""WildSurvey's navigation and server. Start it with `python run.py` or `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from wildsurvey.web.api.review_routes import REVIEW_ROUTES
from wildsurvey.web.api.routes import ROUTES, STATIC_DIRECTORY
from wildsurvey.web.navigation import render_navigation
from wildsurvey.web.overview.presentation import PRESENTATION_ROUTES
from wildsurvey.web.server.guard import AccessControlMiddleware
from wildsurvey.web.server.preloading import preload_latest_survey, preload_report_modules
from wildsurvey.web.session import render_application_error, restore_current_survey
from wildsurvey.web.sidebar import render_sidebar
from wildsurvey.web.traps.routes import TRAP_ROUTES
from wildsurvey.workflows.surveys import open_survey


def main() -> None:
    st.set_page_config(
        "WildSurvey", STATIC_DIRECTORY / "icon.svg", layout="wide", initial_sidebar_state=250
    )
    st.logo(STATIC_DIRECTORY / "logo.svg", size="large")
    st.html(STATIC_DIRECTORY / "app.css")
    survey = restore_current_survey()
    page, page_entry = render_navigation(survey)
    render_sidebar(page_entry)
    if page_entry.name != "surveys":  # That page lists and deletes a survey that cannot be opened.
        open_survey(survey.directory)
    page.run()
    preload_report_modules(survey)


app = st.App(
    main,
    lifespan=preload_latest_survey,
    routes=[*ROUTES, *REVIEW_ROUTES, *TRAP_ROUTES, *PRESENTATION_ROUTES],
    middleware=[Middleware(AccessControlMiddleware)],
    on_script_error=render_application_error,
)
