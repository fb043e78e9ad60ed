"""Each catalogue is whole, and a further language takes nothing but its own."""

import re
import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from api.words.catalogues import FOLDER, LANGUAGES
from scripts.update_catalogues import texts_in_code
from tests.support import servers
from tests.support.client import Client
from tests.support.programs import ROOT


@pytest.fixture(scope="module", params=LANGUAGES[1:])
def catalogue(request):
    with (FOLDER / f"{request.param}.po").open("rb") as source:
        return read_po(source, abort_invalid=True)


def entries(catalogue):
    """Without the header, whose id is empty."""
    return [entry for entry in catalogue if entry.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    """A stray percent sign counts too, since it would break the formatting."""
    return set(re.findall(r"%(?:\(\w+\)\w)?", text.replace("%%", "")))


def test_a_catalogue_lists_the_texts_in_the_code(catalogue):
    def texts(catalogue):
        return {(entry.context, *forms(entry.id)) for entry in entries(catalogue)}

    assert texts(catalogue) == texts(texts_in_code()), "run `make generated`"


def test_every_text_is_translated_in_every_plural_form(catalogue):
    assert [e.id for e in entries(catalogue) if e.fuzzy or not all(forms(e.string))] == []


def test_a_translation_keeps_the_placeholders(catalogue):
    for entry in entries(catalogue):
        for translation in filter(None, forms(entry.string)):
            assert placeholders(translation) == placeholders(forms(entry.id)[0]), translation


def test_a_further_language_is_one_po_file(tmp_path):
    """Begun as the manual says, in a copy of the project. Slovene has four plural forms."""
    shutil.copytree(ROOT / "api", tmp_path / "api")
    in_the_copy = {"PYTHONPATH": str(tmp_path)}
    begin = [sys.executable, ROOT / "scripts/update_catalogues.py", "sl"]
    subprocess.run(begin, env=servers.clean_environment(**in_the_copy), check=True)

    path = tmp_path / "api/words/translations/sl.po"
    blank = path.read_text(encoding="utf-8")
    header = blank.partition("\n\n")[0]
    assert re.findall(r'^"([\w-]+):', header, re.M) == [
        "Language",
        "Plural-Forms",
        "MIME-Version",
        "Content-Type",
        "Content-Transfer-Encoding",
    ]

    tricks = ["%(num)d vzetek", "%(num)d vzetka", "%(num)d vzetki", "%(num)d vzetkov"]
    filled = "".join(f'msgstr[{n}] "{form}"\n' for n, form in enumerate(tricks))
    pattern = r'(?<=msgid_plural "%\(num\)d tricks"\n)(msgstr.*\n){4}'
    path.write_text(re.sub(pattern, filled, blank), encoding="utf-8")

    state = {"game": "24", "turn": 0, "trump": "red", "hands": [["?"], ["?"]], "won": [2, 3]}
    with servers.schiri(tmp_path, 1, **in_the_copy) as server, Client(server.url) as client:
        headers = {"Accept-Language": "sl-SI, de;q=0.5"}
        picture = client.post("/states/picture", json={"state": state}, headers=headers).text
    assert "2 vzetka" in picture
    assert "3 vzetki" in picture
    assert "Player 1" in picture, "what is not translated yet is English"
