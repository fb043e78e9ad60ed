import subprocess

import pytest

from api.settings import Settings, SettingsError, misspelt_variables
from tests.support.client import in_process
from tests.support.programs import ROOT
from tests.support.servers import BIN, clean_environment

LONG = "hunter2".ljust(20, "!")


def test_values_are_parsed_and_empty_ones_are_unset():
    settings = Settings.from_environment(
        {
            "SCHIRI_SESSION_TTL": " 60 ",
            "SCHIRI_RATE_LIMIT": "OFF",
            "SCHIRI_CORS_ORIGINS": "https://a.example/, capacitor://localhost",
            "REDIS_URL": "",
        }
    )
    origins = ("https://a.example", "capacitor://localhost")
    assert settings == Settings(session_ttl=60, rate_limit=False, cors_origins=origins)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("SCHIRI_SESSION_TTL", "7d"),
        ("SCHIRI_SESSION_TTL", "0"),
        ("SCHIRI_HEARTBEAT", "nan"),
        ("SCHIRI_RATE_LIMIT", "maybe"),
        ("SCHIRI_RATE_LIMIT_JOIN", "often"),
        ("SCHIRI_CORS_ORIGINS", "app.example"),
        ("SCHIRI_CORS_ORIGINS", "https://*.example"),
        ("SCHIRI_LOG_LEVEL", "loud"),
        ("SCHIRI_API_KEYS", "hunter2"),
        ("SCHIRI_API_KEYS", ","),
        ("SCHIRI_API_KEYS", "web:"),
        ("SCHIRI_API_KEYS", f"web:{LONG} bots:other"),
        ("SCHIRI_API_KEYS", f"web:{LONG},bots:{LONG}"),
        ("SCHIRI_OWNER_KEYS", "hunter2"),
        ("SCHIRI_SESSION_TTL_MAX", "59"),
        ("SCHIRI_API_KEY_SCOPE", "some"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("REDIS_URL", "redis://localhost/first"),
        ("REDIS_URL", "redis://localhost?pasword=hunter2"),
        ("REDIS_URL", "redis://localhost?ssl_ca_certs=ca.pem"),
        ("REDIS_URL", "redis://localhost?retry_on_timeout=yes"),
        ("REDIS_URL", "rediss://:hunter2@localhost?ssl_cert_reqs=CERT_NONE"),
        ("REDIS_URL", "unix:/run/redis.sock"),
        ("REDIS_URL", "unix://"),
        ("REDIS_URL", "redis://one:6379,two:6379"),
        ("REDIS_URL", "redis+sentinel://:hunter2@one:26379,two:26379"),
        ("REDIS_URL", "redis+sentinel://one,,two/name"),
        ("REDIS_URL", "redis+cluster://:hunter2@one:6379,two:port"),
        ("REDIS_URL", "redis+cluster://one:6379/1"),
        ("REDIS_URL", "redis+cluster://one?ssl_ca_certs=ca.pem"),
        ("REDIS_URL", "http+cluster://one"),
    ],
)
def test_a_wrong_value_is_refused_by_name(variable, value):
    with pytest.raises(SettingsError, match=f"^{variable}: expected") as refused:
        Settings.from_environment({variable: value})
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(
    "url",
    [
        "redis://user:p%40ss@[::1]:6379/2?client_name=schiri",
        "rediss://host.invalid?ssl_cert_reqs=none",
        "unix:///run/redis.sock?db=1",
        "redis+sentinel://:secret@one.invalid:26379,two.invalid/name?db=1",
        "rediss+sentinel://one.invalid/name?ssl_ca_certs=ca.pem",
        "rediss+cluster://one.invalid?ssl_cert_reqs=none",
        "redis+cluster://user:secret@[::1]:7000,[::1]:7001",
    ],
)
def test_every_form_of_redis_url_is_taken_without_connecting(url):
    assert Settings.from_environment({"REDIS_URL": url}).redis_url == url


@pytest.mark.parametrize("command", [["schiri", "serve"], ["gunicorn", "wsgi:app"]])
def test_the_server_does_not_start_and_names_every_wrong_value(command):
    environment = clean_environment(SCHIRI_WORKERS="many", SCHIRI_PORT="-1")
    ended = subprocess.run(
        [BIN / command[0], command[1]],
        env=environment,
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert ended.returncode == 1
    assert [line.partition(":")[0] for line in ended.stderr.splitlines()] == [
        "Schiri cannot start.",
        "SCHIRI_PORT",
        "SCHIRI_WORKERS",
    ]


def test_a_platforms_names_count_unless_schiris_own_are_set():
    platform = {"PORT": "5000", "WEB_CONCURRENCY": "7"}
    assert Settings.from_environment(platform) == Settings(port=5000, workers=7)
    own = {"SCHIRI_PORT": "9000", "SCHIRI_WORKERS": "3", "PORT": "not ours to judge"}
    assert Settings.from_environment(platform | own) == Settings(port=9000, workers=3)
    with pytest.raises(SettingsError, match=r"^PORT: expected"):
        Settings.from_environment({"PORT": "http"})


def test_what_kubernetes_sets_for_a_service_named_schiri_is_ignored():
    links = {
        "SCHIRI_PORT": "tcp://192.0.2.1:80",
        "SCHIRI_PORT_80_TCP": "tcp://192.0.2.1:80",
        "SCHIRI_PORT_80_TCP_ADDR": "192.0.2.1",
        "SCHIRI_SERVICE_HOST": "192.0.2.1",
        "SCHIRI_SERVICE_PORT_HTTP": "80",
        "SCHIRI_REDIS_PORT": "tcp://192.0.2.2:6379",
    }
    assert Settings.from_environment(links) == Settings()
    assert Settings.from_environment(links | {"PORT": "5000"}).port == 5000
    assert misspelt_variables(links) == []


@pytest.mark.parametrize("variable", ["SCHIRI_API_KEYS", "SCHIRI_OWNER_KEYS"])
def test_a_short_secret_stops_the_start_and_the_message_makes_a_good_one(variable):
    with pytest.raises(SettingsError) as refused:
        Settings.from_environment({variable: f"a:{LONG},b:{LONG[:-1]}"})
    made = subprocess.check_output(str(refused.value).split("`")[1].split(), text=True)
    assert Settings.from_environment({variable: f"a:{LONG},b:{made}"}) != Settings()


def test_guarding_all_routes_takes_a_key():
    with pytest.raises(SettingsError, match=r"^SCHIRI_API_KEYS: needed"):
        Settings.from_environment({"SCHIRI_API_KEY_SCOPE": "all"})


def test_a_secret_that_may_be_inside_an_app_cannot_own_sessions():
    with pytest.raises(SettingsError, match=r"^SCHIRI_OWNER_KEYS: a secret of"):
        Settings.from_environment(
            {"SCHIRI_API_KEYS": f"a:{LONG}", "SCHIRI_OWNER_KEYS": f"b:{LONG}"}
        )


def test_a_misspelt_variable_earns_a_warning():
    (warning,) = misspelt_variables({"SCHIRI_SESION_TTL": "1", "SCHIRI_PORT": "1", "HOME": "/"})
    assert '"SCHIRI_SESSION_TTL"' in warning


@pytest.mark.parametrize(
    ("origins", "origin", "allowed"),
    [
        ((), "https://app.example", False),
        (("https://app.example",), "https://app.example", True),
        (("https://app.example",), "https://app.example.evil.test", False),
        (("https://app.example",), "https://app-example", False),
        (("https://app.example:443",), "https://app.example", True),
        (("http://[::1]:80",), "http://[::1]", True),
        (("http://app.example:443",), "http://app.example", False),
        (("https://app.example:8443",), "https://app.example:8443", True),
        (("https://bücher.example:8443",), "https://xn--bcher-kva.example:8443", True),
        (("*",), "https://any.example", True),
    ],
)
def test_cors(origins, origin, allowed):
    preflight = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    with in_process(cors_origins=origins) as client:
        asked = client.options("/sessions/any/moves", headers=preflight)
        refused = client.post("/scores", headers={"Origin": origin})
    for response in (asked, refused):
        assert (response.headers.get("Access-Control-Allow-Origin") == origin) == allowed
    assert ("authorization" in asked.headers.get("Access-Control-Allow-Headers", "")) == allowed
    assert ("Retry-After" in refused.headers.get("Access-Control-Expose-Headers", "")) == allowed


@pytest.mark.parametrize("origin", [None, "https://a.example", "https://other.example"])
def test_every_answer_varies_by_origin(origin):
    with in_process(cors_origins=("https://a.example",)) as client:
        answer = client.get("/healthz", headers={"Origin": origin} if origin else {})
    assert answer.headers["Vary"] == "Origin"


def test_without_a_folder_for_temporary_files_the_start_names_tmpdir():
    command = ["sh", "-c", 'ulimit -f 0; exec "$0" serve --port 0', BIN / "schiri"]
    environment = clean_environment(PYTHONDONTWRITEBYTECODE="1")
    ended = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr.splitlines()[1][:7]) == (1, "TMPDIR:")
