"""Small random damage to a JSON document."""

import copy

JUNK = [
    None,
    True,
    -1,
    0,
    1,
    2,
    5,
    1.5,
    10**6,
    "",
    "?",
    "over",
    "play",
    "drop",
    "exchange",
    [],
    {},
    [0],
]


def _places(document):
    for key in list(document) if isinstance(document, dict) else range(len(document)):
        yield document, key
        if isinstance(document[key], dict | list):
            yield from _places(document[key])


def damage(document, rng):
    """Drop a value, or replace it with junk or with another of the document's values."""
    places = [*_places(document), *[(document, key) for key in document] * 3]
    (parent, key), (other, other_key) = rng.choices(places, k=2)
    kind = rng.random()
    if kind < 0.3:
        del parent[key]
    else:
        parent[key] = copy.deepcopy(rng.choice(JUNK) if kind < 0.8 else other[other_key])
