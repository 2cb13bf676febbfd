"""Telling the two tools' files apart, by what is in them."""

from pathlib import Path

from spyledger.cli.readers.sheets.document import REMEDY, Node, read_document
from spyledger.domain.core.importing import Reading
from spyledger.domain.core.refusal import Refusal


def read_sheet(path: Path) -> Reading:
    document = read_document(path)
    if isinstance(document, list) and len(document) == 1:
        document = document[0]
    if isinstance(document, list):
        raise Refusal(f"{path} holds a list, where one character belongs.", REMEDY)
    root = Node(document if isinstance(document, dict) else None)
    if root["success"].value is False:
        said = root["message"].label.rstrip(".")
        raise Refusal(
            f"{path} is an error reply from D&D Beyond{f': {said}' if said else ''}.",
            "Set the character's privacy to Public, then save the page again.",
        )
    # Each reader is imported when it is needed, since a file needs only one.
    for node in (root, root["data"], root["character"]):
        if isinstance(node.value, dict) and node["stats"] and node["classes"]:
            from spyledger.cli.readers.sheets import beyond

            return beyond.read(node)
    if root["type"] and (root["system"] or root["data"]):
        from spyledger.cli.readers.sheets import foundry

        return foundry.read(root)
    raise Refusal(f"{path} is neither a Foundry VTT actor nor a D&D Beyond character.", REMEDY)
