"""Run the application's pages with AppTest, without a server or a browser."""

from streamlit.testing.v1 import AppTest

from wildsurvey import resources

_SCRIPT = f"import runpy; runpy.run_path({str(resources.APP)!r})['main']()"


def run_app_page(survey, page_name):
    """Return the AppTest of `survey` after one run of the page script `page_name`."""
    app = AppTest.from_string(_SCRIPT, default_timeout=120)
    app.session_state["survey"] = survey
    app.switch_page(str(resources.PAGES / f"{page_name}.py")).run()
    assert not app.exception
    return app


def find_widget(widgets, label):
    """Return the only element of `widgets` whose label is `label`."""
    (widget,) = [widget for widget in widgets if widget.label == label]
    return widget


def get_page_text(app):
    """Return the source of the page's Markdown, captions and messages. Fail on an exception."""
    assert not app.exception
    element_lists = app.markdown, app.caption, app.success, app.info, app.warning, app.error
    return "\n".join(element.value for elements in element_lists for element in elements)
