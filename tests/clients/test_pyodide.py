"""`rules` runs unchanged in Pyodide, as the manual says."""

import re
import shutil

from tests.clients.commands import npm_install, run
from tests.support.programs import ROOT, require


def test_the_manuals_example_runs(tmp_path):
    npm_install("tests/clients/pyodide", tmp_path)
    manual = (ROOT / "docs/python.md").read_text()
    pack = re.search(r"```sh\n(.*zipfile.*)\n```", manual)[1]
    script, printed = re.search(r"```js\n([^`]*)```\n```text\n([^`]*)```", manual).groups()
    shutil.copytree(ROOT / "rules", tmp_path / "rules")
    run("sh", "-c", pack, folder=tmp_path)
    (tmp_path / "offline.js").write_text(script)
    assert run(require("node"), "offline.js", folder=tmp_path) == printed
