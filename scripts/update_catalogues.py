"""Gives each .po file an entry for every text in the code, and drops those that have gone.

To begin a new language, name it: python scripts/update_catalogues.py fr
"""

import sys

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from api.words.catalogues import FOLDER, LANGUAGES

# Babel's own header is mostly dates and blanks for a translation team to fill in.
HEADER = r"""# Schiri's texts for players.
msgid ""
msgstr ""
"Language: {language}\n"
"Plural-Forms: {plural_forms}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def texts_in_code() -> Catalog:
    template = Catalog()
    for _, _, text, _, context in extract_from_dir(FOLDER.parents[1]):
        template.add(text, context=context)
    return template


def update(language: str) -> None:
    path = FOLDER / f"{language}.po"
    catalogue = Catalog(language)
    if path.exists():
        with path.open("rb") as source:
            catalogue = read_po(source)
    catalogue.update(texts_in_code(), no_fuzzy_matching=True)
    with path.open("wb") as target:
        target.write(HEADER.format(language=language, plural_forms=catalogue.plural_forms).encode())
        write_po(target, catalogue, width=100, omit_header=True, ignore_obsolete=True)


if __name__ == "__main__":
    for chosen in sys.argv[1:] or LANGUAGES[1:]:
        update(chosen)
