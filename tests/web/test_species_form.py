import pytest
from streamlit.testing.v1 import AppTest

from tests.web.app_runner import find_widget
from wildsurvey.workflows.species import find_species, list_species, set_species
from wildsurvey.workflows.surveys import change_settings


def render_editor(survey):
    from wildsurvey.web.components.species_form import render_species_editor
    from wildsurvey.workflows.results import load_results

    render_species_editor(load_results(survey))


@pytest.fixture
def app(survey):
    change_settings(survey, species=("cattle", "sheep"))
    set_species(survey, "sheep", scientific="Ovis ammon", availability=0.8)
    return AppTest.from_function(render_editor, args=(survey,), default_timeout=60).run()


def add_species_in_form(app, name):
    find_widget(app.text_input, "Common name").input(name)
    find_widget(app.button, "Save species").click().run()


def test_adding_listed_species_keeps_its_details(app, survey):
    before = list_species(survey)
    add_species_in_form(app, "Sheep")
    assert "already on the list" in app.error[0].value and list_species(survey) == before


def test_removing_species_asks_first_and_can_be_undone(app, survey):
    before = list_species(survey)
    find_widget(app.selectbox, "Add or change").select("sheep").run()
    assert any("Remove **sheep**?" in markdown.value for markdown in app.markdown)
    app.button(key="confirm-remove-species").click().run()
    assert list_species(survey) == before[:1]
    add_species_in_form(app, "sheep")
    assert list_species(survey) == before


def test_species_from_built_in_list_has_scientific_name(app, survey):
    find_widget(app.selectbox, "Built-in list").select("Europe").run()
    app.multiselect[0].select("wild boar").run()
    find_widget(app.button, "Add to the list").click().run()
    assert find_species(survey, "wild boar").scientific == "Sus scrofa"
