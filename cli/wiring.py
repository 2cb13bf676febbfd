"""Turns a plain function that returns a report into a typer command.

A parameter whose type is a NamedTuple is a bundle of options: its fields go on the command line,
so that options which commands share are written once. The first parameter is always the desk.
"""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Any

import typer

from spyledger.cli import output
from spyledger.domain.core.refusal import Refusal
from spyledger.ledger.reading import suspecting
from spyledger.projections.report import Report


def wired(function: Callable[..., Report | None]) -> Callable[..., None]:
    desk, *own = signature(function).parameters.values()
    flat = [field for parameter in (*own, desk) for field in _fields(parameter)]

    def run(**given: Any) -> None:
        arguments = {each.name: _value(each, given) for each in (desk, *own)}
        try:
            with suspecting(arguments[desk.name].path):
                report = function(**arguments)
                if report is not None:
                    output.show(report, arguments[desk.name])
        except Refusal as refusal:
            _fail(refusal.cause, refusal.next_step)
        except OSError as error:
            _fail(
                f"{error.filename or 'A file'} cannot be used: {error.strerror}.",
                "Check the name, its permissions and the space on its disk.",
            )
        else:
            if report is not None and report.failed:
                _fail(*report.failed)

    run.__signature__ = Signature(flat)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in flat}
    return run


def _is_bundle(parameter: Parameter) -> bool:
    return isinstance(parameter.annotation, type) and issubclass(parameter.annotation, tuple)


def _fields(parameter: Parameter) -> list[Parameter]:
    if not _is_bundle(parameter):
        return [parameter.replace(kind=Parameter.KEYWORD_ONLY)]
    bundle = parameter.annotation
    defaults = bundle._field_defaults
    return [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            default=defaults.get(name, Parameter.empty),
            annotation=hint,
        )
        for name, hint in bundle.__annotations__.items()
    ]


def _value(parameter: Parameter, given: dict[str, Any]) -> Any:
    if not _is_bundle(parameter):
        return given[parameter.name]
    return parameter.annotation(*(given[name] for name in parameter.annotation._fields))


def _fail(*lines: str) -> None:
    output.complain(*lines)
    raise typer.Exit(1)
