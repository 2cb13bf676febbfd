"""The floor for start-up: a typer program that imports our libraries and does nothing."""

import attrs
import typer
from eventsourcing.application import Application

app = typer.Typer()


@app.command()
def status(campaign: str = "", gm: bool = False) -> None:
    typer.echo(f"{attrs.__name__} {Application.name} {campaign} {gm}")


@app.command()
def other() -> None:
    """A second command makes it a group, as spyledger is."""


app()
