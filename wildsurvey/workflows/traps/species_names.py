"""Edit a trap study's species list. A renamed species takes its records with it."""

from collections.abc import Iterable

from wildsurvey.errors import SurveyError
from wildsurvey.io.names import normalise_name
from wildsurvey.store.surveys import Survey
from wildsurvey.store.traps import sightings as sighting_store
from wildsurvey.store.traps import study as store
from wildsurvey.traps.names import UNKNOWN, get_reserved_name


def edit_species_list(survey: Survey, rows: Iterable[tuple[str, str, str]]) -> None:
    """Replace the species list with `rows` of (former name or "", name, scientific name).

    Records and later imports of a former name take the new one. Rows with equivalent names merge,
    and a name such as `blank` or `human` gives its records that reserved label. A species with no
    row keeps its records. Raise `SurveyError` if a row with a former name has no name.
    """
    scientific_names: dict[str, str] = {}
    spellings: dict[str, str] = {}
    new_names = {}
    # Unchanged rows go first, so that a merged species keeps their spelling.
    rows = [(former, " ".join(name.split()), scientific) for former, name, scientific in rows]
    for former_name, name, _ in sorted(rows, key=lambda row: row[0] != row[1]):
        if former_name and get_reserved_name(name) == UNKNOWN:
            raise SurveyError(f"{former_name} needs a name. Type one, or delete its row.")
        spellings.setdefault(normalise_name(name), get_reserved_name(name) or name)
    for former_name, typed_name, scientific_name in rows:
        name = spellings[normalise_name(typed_name)]
        if former_name and former_name != name:
            new_names[former_name] = name
        if not get_reserved_name(name):
            scientific_names[name] = scientific_names.get(name) or scientific_name.strip()
    with store.open_trap_transaction(survey) as db:
        aliases = store.read_settings(db).aliases
        aliases = {alias: new_names.get(name, name) for alias, name in aliases.items()} | new_names
        aliases = {alias: name for alias, name in aliases.items() if alias not in scientific_names}
        sighting_store.rename_species(db, new_names)
        store.write_settings(db, species=scientific_names, aliases=aliases)
