"""Writes the manual's pictures from the examples of /states/picture."""

from pathlib import Path

from api.openapi.examples import PICTURES
from api.pictures import draw
from schemas.games.registry import read_state

for game, example in PICTURES.items():
    picture = draw(read_state(example["value"]["state"]))
    (Path(__file__).parents[1] / "docs" / f"{game}.svg").write_text(picture, encoding="utf-8")
