"""Copying every row between PostgreSQL and a SQLite file.

In plain SQL, since saving a model would stamp some rows with today's date, and since most of the
rows are moves, whose JSON can cross as text.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper

Batches = Iterable[list[Sequence[Any]]]
BATCH_ROWS = 2000
#: What both databases store alike.
PLAIN = (int, str, type(None))


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """In place of what the target held."""
    models, quote = apps.get_models(include_auto_created=True), target.ops.quote_name
    write = _insert if target.vendor == "sqlite" else _stream
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        for sql in target.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(sql)
        for model in models:
            table, fields = quote(model._meta.db_table), model._meta.concrete_fields
            columns = ", ".join(quote(str(field.column)) for field in fields)
            write(cursor, f"{table} ({columns})", fields, _read(source, table, columns))
        for sql in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(sql)


def _read(source: BaseDatabaseWrapper, table: str, columns: str) -> Batches:
    with source.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM {table}")
        while batch := cursor.fetchmany(BATCH_ROWS):
            yield batch


def _insert(cursor: Any, into: str, fields: Sequence[Any], batches: Batches) -> None:
    def stored(row: Sequence[Any]) -> list[Any]:
        return [
            value if isinstance(value, PLAIN) else field.get_db_prep_save(value, cursor.db)
            for field, value in zip(fields, row, strict=True)
        ]

    marks = ", ".join(["%s"] * len(fields))
    for batch in batches:
        cursor.executemany(f"INSERT INTO {into} VALUES ({marks})", map(stored, batch))


def _stream(cursor: Any, into: str, fields: Sequence[Any], batches: Batches) -> None:
    """PostgreSQL reads SQLite's forms as they are. Both connections keep time in UTC."""
    with cursor.db.wrap_database_errors, cursor.copy(f"COPY {into} FROM STDIN") as copy:
        for row in chain.from_iterable(batches):
            copy.write_row(row)
