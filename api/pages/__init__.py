"""What is served to a browser."""

from flask import Flask

from api.docs import swagger_ui
from api.settings import Settings


def install(app: Flask, settings: Settings) -> None:
    app.register_blueprint(swagger_ui.blueprint)
