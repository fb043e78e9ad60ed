"""The gettext catalogues. English stands in the code, and each other language is one .po file."""

import io
from functools import cache
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask_babel import Domain, get_locale

FOLDER = Path(__file__).with_name("translations")
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))


def current_language() -> str:
    return str(get_locale() or ENGLISH)


@cache
def _translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    compiled = io.BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return Translations(compiled)


class _CompiledOnUse(Domain):
    """A domain that compiles a .po file on first use, so that no install has stale .mo files."""

    def get_translations(self) -> NullTranslations:
        return _translations(current_language())


_domain = _CompiledOnUse()
_ = _domain.gettext
ngettext = _domain.ngettext
pgettext = _domain.pgettext
