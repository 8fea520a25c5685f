"""Reserved trap labels, and their synonyms."""

import re
from collections.abc import Iterable

import pandas as pd

from wildsurvey.io.names import normalise_name, unify_spelling

EMPTY = "empty"
UNKNOWN = "unknown"
"""The photo has not been labelled by a person or a detector."""
UNNAMED = "animal"
PERSON = "person"
VEHICLE = "vehicle"
PRIVATE = (PERSON, VEHICLE)
"""Labels excluded from counts and exports."""
NO_ANIMAL = (EMPTY, UNKNOWN, *PRIVATE)
RESERVED = (*NO_ANIMAL, UNNAMED)

DEFAULT_SPECIES = {
    "wild boar": "Sus scrofa",
    "fox": "Vulpes vulpes",
    "raccoon dog": "Nyctereutes procyonoides",
    "deer": "Cervidae",
    "bird": "Aves",
}

# With the words of DeepFaune's French, German, Italian and Spanish tables.
_SYNONYMS = {
    EMPTY: "empty|empties|blank|blanks|nothing|none|no animal|false trigger|misfire|ghost|"
    "no animals|nil|false detection|vide|leer|vuoto|vacio|vacío",
    UNKNOWN: "|-|?|na|n/a|nan|null|unknown|unclassified|unsorted|no cv result",
    UNNAMED: "animal|animals|unidentified|unidentifiable|unidentified animal|unid|"
    "unknown animal|unknown species|undefined|"
    "indéfini|undefiniert|indeterminato|indefinido",
    PERSON: "person|persons|people|human|humans|homo|homo sapiens|human-camera trapper|"
    "poacher|poachers|researcher|researchers|tourist|tourists|"
    "humain|mensch|umano|humano",
    VEHICLE: "vehicle|vehicles|car|truck|motorcycle|motorbike|bicycle|atv|véhicule|vehicule|"
    "fahrzeug|veicolo|vehiculo|vehículo",
}
_RESERVED_BY_SYNONYM = {
    word: name for name, words in _SYNONYMS.items() for word in words.split("|")
}
_QUALIFIED_LABEL_PATTERNS = {
    PERSON: r"(?:human|person|people)s?\W.*|(?:(?:park|game|field) )?"
    r"(?:ranger|hunter|staff|worker|hiker|walker|pedestrian|cyclist|villager|herder|visitor)s?",
    VEHICLE: r"vehicles?\W.*",
}
"""Labels such as `Ranger` or `Vehicle (4x4)`, which as a directory's name may be a station."""


def is_reserved_synonym(name: str) -> bool:
    """Return whether `name` is a synonym of a reserved name, and so cannot be a station."""
    return normalise_name(name) in _RESERVED_BY_SYNONYM


def get_reserved_name(name: str) -> str | None:
    """Return the reserved name for a label such as `Blank`, `Homo sapiens` or `Ranger`, or None."""
    key, patterns = normalise_name(name), _QUALIFIED_LABEL_PATTERNS.items()
    return _RESERVED_BY_SYNONYM.get(key) or next(
        (reserved_name for reserved_name, pattern in patterns if re.fullmatch(pattern, key)), None
    )


def unify_species(names: pd.Series, known_names: Iterable[str] = ()) -> pd.Series:
    """Replace synonyms with their reserved names, then apply `unify_spelling`."""
    canonical_names = {name: get_reserved_name(name) or name for name in names.unique().tolist()}
    return unify_spelling(names.map(canonical_names), known_names)
