"""Store one JSON document per model class, for survey options that do not affect results."""

from pydantic import BaseModel

from wildsurvey.store.surveys import Survey, parse_stored_json


def read_document[Document: BaseModel](
    survey: Survey, document_class: type[Document]
) -> Document | None:
    """Return the stored instance of `document_class`, or None."""
    with survey.connect() as db:
        query = "SELECT content FROM documents WHERE kind = ?"
        row = db.execute(query, (_get_key(document_class),)).fetchone()
    return parse_stored_json(document_class, row[0]) if row else None


def write_document(survey: Survey, document: BaseModel) -> None:
    """Store `document` under its class's `storage_key`, replacing any previous one.

    In a read-only survey it lasts until the process exits, so that report options still apply.
    """
    with survey.connect(allow_temporary_writes=True) as db, db:
        row = _get_key(type(document)), document.model_dump_json()
        db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?)", row)


def _get_key(document_class: type[BaseModel]) -> str:
    """A document class declares `storage_key`, which is part of the survey format."""
    return str(vars(document_class)["storage_key"])
