"""Gives each .po file an entry for every text in the code, and drops those that have gone.

To begin a new language, name it: python scripts/update_catalogues.py fr
"""

import sys

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from api.words.catalogues import FOLDER, LANGUAGES


def texts_in_code() -> Catalog:
    template = Catalog()
    for _, _, text, _, context in extract_from_dir(FOLDER.parents[1]):
        template.add(text, context=context)
    return template


def update(language: str) -> None:
    path = FOLDER / f"{language}.po"
    catalogue = Catalog(language, header_comment="# Schiri's texts for players.", fuzzy=False)
    if path.exists():
        with path.open("rb") as source:
            catalogue = read_po(source)
    catalogue.update(texts_in_code(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as target:
        write_po(target, catalogue, width=100, ignore_obsolete=True)


if __name__ == "__main__":
    for chosen in sys.argv[1:] or LANGUAGES[1:]:
        update(chosen)
