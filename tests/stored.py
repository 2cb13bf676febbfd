"""Looking into a campaign's file without spyledger."""

import json
import sqlite3
from contextlib import closing


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


def lines(path):
    return [row[0] for row in sql(path, "SELECT state FROM stored_events ORDER BY rowid")]


def envelopes(path):
    return [json.loads(line) for line in lines(path)]
