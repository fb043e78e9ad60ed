"""nginx in front of a server, which it serves under a path prefix."""

import grp
import os
import pwd

from tests.support import servers
from tests.support.programs import require

PREFIX = "/cards"
_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
user {user} {group};
events {{}}
http {{
    access_log off;
    {temporary_folders}
    server {{
        listen 127.0.0.1:{port};
        location {prefix}/ {{
            proxy_pass {upstream}/;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $remote_addr;
            proxy_set_header X-Forwarded-Prefix {prefix};
        }}
    }}
}}
"""


def in_front_of(upstream, folder):
    port = servers.free_port()
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    configuration = _CONFIGURATION.format(
        # Started as root, some builds look for a group that the machine does not have.
        user=pwd.getpwuid(os.getuid()).pw_name,
        group=grp.getgrgid(os.getgid()).gr_name,
        port=port,
        prefix=PREFIX,
        upstream=upstream.url,
        temporary_folders=" ".join(f"{kind}_temp_path {kind};" for kind in kinds),
    )
    (folder / "nginx.conf").write_text(configuration)
    command = [
        require("nginx", "/usr/sbin/nginx"),
        "-p",
        folder,
        "-c",
        "nginx.conf",
        "-e",
        "stderr",
    ]
    proxy = servers.Server(command, port, folder / "nginx.log")
    proxy.url += PREFIX
    return proxy
