"""Add, update, rename, merge and remove a survey's species. Tallies update without a new detection
run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from wildsurvey.errors import SurveyError
from wildsurvey.estimation.intervals import ALL_SPECIES
from wildsurvey.io.validation_errors import format_field_error
from wildsurvey.species.regions import find_scientific_name
from wildsurvey.species.species_list import Species, build_alias_map, build_label_map
from wildsurvey.store import decisions
from wildsurvey.store.surveys import Database, Survey, merge_settings, read_settings
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.workflows.results import build_species_list, load_raw_results, load_results

_SpeciesByKey = dict[str, Species]
"""Species keyed by normalised name, in list order."""


def list_species(survey: Survey) -> list[Species]:
    """Return the survey's species list, which defaults to the detector's classes."""
    return load_raw_results(survey).species_list


def find_species(survey: Survey, name: str) -> Species:
    """Return the entry for `name`, ignoring case. Raises SurveyError if it is not listed."""
    return _get_entry(
        {_normalise_name(species.name): species for species in list_species(survey)}, name
    )


def make_species(name: str, **details: Any) -> Species:
    """Build a validated `Species`. Raises SurveyError for an invalid field or an empty or reserved
    `name`.
    """
    try:
        entry = Species(name=name, **details)
    except ValidationError as error:
        raise SurveyError(f"{name[:40]}: {format_field_error(error)}") from error
    if not entry.name or entry.name.casefold() == ALL_SPECIES.casefold():
        raise SurveyError("A species needs a name of its own. Type its common name.")
    return entry


def add_species(survey: Survey, name: str, **details: Any) -> None:
    """Add the species `name` as `set_species` does, but raise SurveyError if it is already listed.

    Empty `details` are ignored. A blank scientific name is taken from the built-in lists.
    """
    if _normalise_name(name) in (_normalise_name(entry.name) for entry in list_species(survey)):
        raise SurveyError(f"'{name}' is already on the list. Select it to change its details.")
    set_species(survey, name, **{field: value for field, value in details.items() if value})
    if not find_species(survey, name).scientific and (scientific := find_scientific_name(name)):
        set_species(survey, name, scientific=scientific)


def set_species(survey: Survey, name: str, **details: Any) -> None:
    """Add the species `name`, or update its `Species` fields from `details`. Raises SurveyError for
    an invalid name, value or parent.

    A species that was removed from the list regains its details.
    """
    with _edit_species_list(survey) as (db, entries):
        key = _normalise_name(name)
        if key == UNNAMED_SPECIES:
            raise SurveyError("'animal' stands for those not yet named. Rename it, or add another.")
        current = entries.get(key) or _restore_entry(db, entries, name)
        entry = make_species(**current.model_dump() | details)
        if entry.is_carcass and not entry.parent:
            raise SurveyError(
                f"{entry.name} is a carcass class, so give the species it belongs to."
            )
        if entry.parent:
            parent = _get_entry(entries, entry.parent)
            if parent.parent or _normalise_name(parent.name) == key or _has_classes(entries, entry):
                raise SurveyError(
                    f"{entry.name} cannot be a class of {parent.name}. A class belongs to another "
                    "species, and has no classes of its own."
                )
            entry = entry.model_copy(update={"parent": parent.name})
        entries[key] = entry


def rename_species(survey: Survey, old_name: str, new_name: str) -> None:
    """Rename a species in the list and in all decisions, keeping `old_name` as an alias for
    detector labels.

    Raises SurveyError if `new_name` is in use. While the list has all the detector's classes, one
    with no details and no animals is not in use.
    """
    results = load_results(survey)
    classes = set(results.model.classes)
    has_all_classes = classes <= {
        name for entry in results.species_list for name in (entry.name, *entry.aliases)
    }
    unused_classes = classes - set(results.detections["species"].unique())
    placeholders = [Species(name=name) for name in unused_classes if has_all_classes]
    with _edit_species_list(survey) as (db, entries):
        entry, new_name = _get_entry(entries, old_name), make_species(new_name).name
        new_key = _normalise_name(new_name)
        if new_key != _normalise_name(old_name):
            if entries.get(new_key) in placeholders and not _has_classes(entries, entries[new_key]):
                del entries[new_key]
            if new_key in (*entries, UNNAMED_SPECIES):
                raise SurveyError(f"'{new_name}' is in use already. Merge the two instead.")
        changes = {"name": new_name, "aliases": _list_entry_labels(entries, entry)}
        # The built-in scientific name of the old name is wrong for another built-in species.
        new_scientific = find_scientific_name(new_name)
        if new_scientific and entry.scientific == find_scientific_name(entry.name) != "":
            changes["scientific"] = new_scientific
        renamed = entry.model_copy(update=changes)
        species_list = [renamed if species is entry else species for species in entries.values()]
        entries.clear()
        entries.update({_normalise_name(species.name): species for species in species_list})
        _reassign_species(db, entries, entry.name, new_name, new_name)


def merge_species(survey: Survey, old_name: str, target_name: str) -> None:
    """Merge the species `old_name` into `target_name`, transferring its decisions, aliases and
    classes.
    """
    with _edit_species_list(survey) as (db, entries):
        entry, target = _get_entry(entries, old_name), _get_entry(entries, target_name)
        if entry is target or target.parent == entry.name:
            raise SurveyError(f"{entry.name} cannot be merged into {target.name}. Choose another.")
        aliases = tuple(dict.fromkeys((*target.aliases, *_list_entry_labels(entries, entry))))
        entries[_normalise_name(target_name)] = target.model_copy(update={"aliases": aliases})
        del entries[_normalise_name(old_name)]
        _reassign_species(db, entries, entry.name, target.name, target.parent or target.name)


def remove_species(survey: Survey, name: str) -> None:
    """Remove a species from the list. Its detections become 'animal'.

    Its details and decisions are kept, so `set_species` with its name undoes the removal.
    Raises SurveyError if it has classes or is the only entry.
    """
    with _edit_species_list(survey) as (_, entries):
        entry = _get_entry(entries, name)
        if _has_classes(entries, entry) or len(entries) == 1:
            raise SurveyError(
                f"{entry.name} has classes, or is the last on the list. Remove its classes, or add "
                "another species, first."
            )
        del entries[_normalise_name(name)]


@contextmanager
def _edit_species_list(survey: Survey) -> Iterator[tuple[Database, _SpeciesByKey]]:
    """Yield the database and the current entries, and save the entries in the same transaction as
    any changes to decisions.
    """
    model = load_raw_results(survey).model
    with survey.connect() as db, decisions.open_review_transaction(db):
        settings = read_settings(db)
        entries = {
            _normalise_name(species.name): species
            for species in build_species_list(settings, model)
        }
        yield db, entries
        species_list = tuple(entries.values())
        used_keys = build_alias_map(species_list).keys()
        unlisted = [
            entry for entry in settings.species_details if entry.name.casefold() not in used_keys
        ]
        merge_settings(
            db,
            {
                "species": [species.name for species in species_list],
                "species_details": (*species_list, *unlisted),
            },
        )


def _restore_entry(db: Database, entries: _SpeciesByKey, name: str) -> Species:
    """Return the stored details of the unlisted species `name`, or else a new entry."""
    new_entry, used_names = make_species(name), build_alias_map(list(entries.values()))
    for entry in read_settings(db).species_details:
        if _normalise_name(entry.name) == _normalise_name(name):
            claimed_keys = {
                alias.casefold() for other in entries.values() for alias in other.aliases
            }
            aliases = tuple(
                alias for alias in entry.aliases if alias.casefold() not in claimed_keys
            )
            parent = used_names.get(entry.parent.casefold(), "")
            return entry.model_copy(
                update={
                    "aliases": aliases,
                    "parent": parent,
                    "is_carcass": entry.is_carcass and bool(parent),
                }
            )
    return new_entry


def _list_entry_labels(entries: _SpeciesByKey, entry: Species) -> tuple[str, ...]:
    """Return the entry's aliases and name, except a name that is another entry's alias."""
    label_map = build_label_map(list(entries.values()))
    labels = dict.fromkeys((*entry.aliases, entry.name))
    return tuple(label for label in labels if label_map[label.casefold()] == entry.name)


def _reassign_species(
    db: Database, entries: _SpeciesByKey, old_name: str, new_name: str, new_parent: str
) -> None:
    """Move the decisions of `old_name` to `new_name`, and its classes to `new_parent`."""
    decisions.rename_species(db, old_name, new_name)
    for key, species in entries.items():
        if species.parent == old_name:
            entries[key] = species.model_copy(update={"parent": new_parent})


def _has_classes(entries: _SpeciesByKey, entry: Species) -> bool:
    """Return whether any of `entries` is a class, such as a sex or age, of `entry`."""
    return any(species.parent == entry.name for species in entries.values())


def _get_entry(entries: _SpeciesByKey, name: str) -> Species:
    if _normalise_name(name) not in entries:
        listed_names = ", ".join(species.name for species in entries.values())
        raise SurveyError(f"'{name}' is not on the species list, which has: {listed_names}.")
    return entries[_normalise_name(name)]


def _normalise_name(name: str) -> str:
    return " ".join(name.split()).casefold()
