"""Names and record numbers in the form in which they are compared."""

import re

from anyascii import anyascii


def words_of(text: str) -> list[str]:
    """Without accents, case or punctuation. Unicode's own decomposition would leave Đ as it is."""
    return re.findall("[a-z0-9]+", anyascii(text).lower().replace("'", ""))


def name_key(name: str) -> str:
    return " ".join(words_of(name))


def number_key(record_number: str) -> str:
    return "".join(words_of(record_number))
