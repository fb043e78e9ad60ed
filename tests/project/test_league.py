"""The example backend, which keeps nothing itself."""

import runpy
import subprocess
import sys

from tests.support import servers
from tests.support.programs import ROOT

EXAMPLE = ROOT / "examples/league.py"


def test_a_league_runs_on_lists_alone(tmp_path):
    example = runpy.run_path(str(EXAMPLE))
    with servers.schiri(tmp_path, 1, SCHIRI_OWNER_KEYS="club:secret") as server:
        environment = servers.clean_environment(OWNER_KEY="secret", no_proxy="127.0.0.1")
        printed = subprocess.check_output(
            [sys.executable, EXAMPLE, server.url], env=environment, text=True
        )
        waiting, _, records, erased = printed.splitlines()
        assert (waiting, erased) == ("Tables that wait for ada: 2", "Without ada: cy/di")
        assert records == "Records: ada/cy/di cy/di ada/bo"

        def restarted():
            return example["League"](server.url, "secret", "winter")

        groups = [["eve", "fay"], ["fay", "eve"], ["gus", "fay"]]
        tables = restarted().open_round(1, groups)
        assert restarted().open_round(1, groups) == tables
        assert restarted().waiting_for("fay") == [tables[1]["id"]]
        for table, loser in zip(tables, (0, 1, 1), strict=True):
            token = f"Bearer {table['tokens'][loser]}"
            restarted().call("POST", f"/sessions/{table['id']}/resign", Authorization=token)
        assert restarted().standings() == [("fay", 2), ("gus", 1), ("eve", 0)]
