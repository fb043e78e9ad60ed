"""The spec allows null where a client needs it and the server takes it, and nowhere else."""

import copy
import functools
import operator

import pytest

import rules
from tests.support.sessions import Session, bearer
from tests.support.spec import OPERATIONS, SPEC

SCHEMAS = SPEC["components"]["schemas"]
ZEROS = {"boolean": False, "integer": 0, "number": 0}
LEFT_OUT = object()


def component(field):
    return field.get("$ref", "").rpartition("/")[2]


def types(field):
    kinds = SCHEMAS.get(component(field), field).get("type", [])
    return kinds if isinstance(kinds, list) else [kinds]


def takes_null(field):
    return "null" in types(field)


def zeros(name):
    """A component's optional numbers and flags, each with its 0 or false."""
    return {
        key: ZEROS[kind]
        for key, field in SCHEMAS[name]["properties"].items()
        for kind in types(field)
        if kind in ZEROS and key not in SCHEMAS[name].get("required", ())
    }


def objects_in(value, field, place=()):
    """The component and the place of each object in a body."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from objects_in(item, field.get("items", {}), (*place, index))
    elif value is not None and (name := component(field)):
        yield name, place
        for key, inner in SCHEMAS[name]["properties"].items():
            yield from objects_in(value.get(key), inner, (*place, key))


def components_of(field):
    if name := component(field.get("items", field)):
        yield name
        for inner in SCHEMAS[name]["properties"].values():
            yield from components_of(inner)


BODIES = {
    path: operation["requestBody"]["content"]["application/json"]
    for _, path, operation in OPERATIONS
    if "requestBody" in operation
}
IN_REQUESTS = {name for content in BODIES.values() for name in components_of(content["schema"])}


def examples():
    """The spec's, and one with a concession."""
    for path, content in BODIES.items():
        for name, example in content["examples"].items():
            yield path, name, example["value"]
    record = BODIES["/records/replay"]["examples"]["twenty-four"]["value"]
    yield "/records/replay", "twenty-four", record | {"conceded": [{"seat": 1, "at": 2}]}


def samples():
    """For each component and game, a request that holds such an object, and where."""
    found = {}
    for path, title, body in examples():
        game = next(filter(title.startswith, rules.GAMES), "either")
        for name, place in objects_in(body, BODIES[path]["schema"]):
            found.setdefault((name, game), (path, body, place))
    return found


SAMPLES = samples()


def outcome(client, sample, **changes):
    """What the server makes of the sample with these changes. None if it refuses that."""
    path, body, place = copy.deepcopy(sample)
    changed = functools.reduce(operator.getitem, place, body)
    for key, value in changes.items():
        changed[key] = value
        if value is LEFT_OUT:
            del changed[key]
    url, headers = path, {}
    if "{id}" in path:
        session = Session(client)
        url, headers = path.format(id=session.id), bearer(session.tokens[0])
    response = client.post(url, json=body, headers=headers)
    if not response.is_success:
        return None
    # A session's ids and tokens are new each time.
    return response.status_code if path.startswith("/sessions") else response.text


def test_the_samples_reach_every_optional_number_and_flag_of_a_request(client):
    accepted = {name for (name, _), it in SAMPLES.items() if zeros(name) and outcome(client, it)}
    assert accepted == set(filter(zeros, IN_REQUESTS))


@pytest.mark.parametrize(
    ("name", "game", "key"), [(name, game, key) for name, game in SAMPLES for key in zeros(name)]
)
def test_a_request_can_tell_an_unset_field_from_0_or_false(client, name, game, key):
    """C# has no third value for a field that is not nullable."""

    def send(value):
        return outcome(client, SAMPLES[name, game], **{key: value})

    if takes_null(SCHEMAS[name]["properties"][key]):
        assert send(None) == send(LEFT_OUT)
    else:
        assert send(zeros(name)[key]) is None


@pytest.mark.parametrize(
    ("answer", "request_part"),
    [("PreviewState", "State"), ("ObservedTally", "Tally"), ("Record", "ReplayRequest")],
)
def test_an_answer_that_is_sent_back_has_the_types_of_the_request(answer, request_part):
    """C# would lose a dealer 0 on the way."""
    given, taken = SCHEMAS[answer]["properties"], SCHEMAS[request_part]["properties"]
    assert {key: types(given[key]) for key in zeros(answer)} == {
        key: types(taken[key]) for key in zeros(answer)
    }


def test_no_required_field_is_nullable():
    """A generated client would make it optional, for every app to unwrap.

    Null is a property of a component, so one nullable use of it reaches all the others.
    """
    assert [
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        for field in schema.get("required", ())
        if takes_null(schema["properties"][field])
    ] == []
