"""How a request is turned down."""

import re
import shlex


class Refusal(Exception):
    """A request that cannot be met. Nothing has been written when one is raised."""

    def __init__(self, cause: str, next_step: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.next_step = next_step


def command(*words: object) -> str:
    """A command line that can be pasted. Each word is quoted as needed, except the first."""
    verb, *arguments = map(str, words)
    return " ".join(["spyledger", verb, *map(_quoted, arguments)])


def attempt(*words: object) -> str:
    """A next step that is a command."""
    return f"Try: {command(*words)}"


def _quoted(word: str) -> str:
    # Double quotes are the only kind that Windows shells take too.
    if re.fullmatch(r"[\w./=,:+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'
