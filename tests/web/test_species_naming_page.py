"""The steps from a new trap survey to automatic names."""

from tests.trap_files import patch_trap_models, write_trap_photo
from tests.web.app_runner import find_widget, run_app_page
from wildsurvey.workflows.surveys import register_survey
from wildsurvey.workflows.traps import species_models
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.searching import find_trap_animals


def test_page_offers_region_then_model_then_naming(survey, tmp_path, monkeypatch):
    patch_trap_models(monkeypatch)
    register_survey(survey)
    add_traps(survey, [write_trap_photo(tmp_path / "Ford/1.JPG", 0, ("fox", 50))])
    find_trap_animals(survey)
    app = run_app_page(survey, "trap_species")
    find_widget(app.selectbox, "Region").set_value("Africa")
    find_widget(app.button, "Add its species").click().run()
    assert load_study(survey).settings.species["lion"] == "Panthera leo"
    assert "raccoon dog" not in load_study(survey).settings.species
    assert find_widget(app.button, "Install SpeciesNet")
    monkeypatch.setattr(species_models, "select_species_model", lambda: "stand-in")
    assert find_widget(app.run().button, "Name the species in 1 crop")
