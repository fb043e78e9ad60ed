"""The example backend, which keeps nothing itself."""

import runpy
import subprocess
import sys

from tests.support import servers
from tests.support.programs import ROOT
from tests.support.servers import OWNER_KEY, OWNER_KEYS

EXAMPLE = ROOT / "examples/league.py"


def test_a_league_runs_on_lists_alone(tmp_path):
    example = runpy.run_path(str(EXAMPLE))
    with servers.schiri(
        tmp_path, 1, SCHIRI_OWNER_KEYS=OWNER_KEYS, SCHIRI_SESSION_TTL_MAX="31536000"
    ) as server:
        environment = servers.clean_environment(OWNER_KEY=OWNER_KEY, no_proxy="127.0.0.1")
        printed = subprocess.check_output(
            [sys.executable, EXAMPLE, server.url], env=environment, text=True
        )
        waiting, _, records, erased = printed.splitlines()
        assert (waiting, erased) == ("Sessions that wait for ada: 2", "Without ada: cy/di")
        assert records == "Records: ada/cy/di cy/di ada/bo"

        def restarted():
            return example["League"](server.url, OWNER_KEY, "winter")

        groups = [["eve", "fay"], ["fay", "eve"], ["gus", "fay"]]
        tables = restarted().open_round(1, groups)
        assert restarted().open_round(1, groups) == tables
        assert restarted().waiting_for("fay") == [tables[1]["id"]]
        token = f"Bearer {tables[0]['tokens'][0]}"
        restarted().call("POST", f"/sessions/{tables[0]['id']}/leave", Authorization=token)
        restarted().forfeit("fay")
        assert restarted().standings() == [("eve", 1), ("fay", 1), ("gus", 1)]


def test_a_league_says_so_if_the_server_would_lose_its_season(server):
    environment = servers.clean_environment(OWNER_KEY=OWNER_KEY, no_proxy="127.0.0.1")
    command = [sys.executable, EXAMPLE, server.url]
    ended = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (ended.returncode, "set SCHIRI_SESSION_TTL_MAX=" in ended.stderr) == (1, True)
