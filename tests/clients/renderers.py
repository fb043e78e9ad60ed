"""Draws an SVG picture as apps do: with Qt, and with ThorVG, which Godot uses."""

import functools
import io

import thorvg_python
from PIL import Image
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def chromium(page, markup):
    page.set_content(markup)
    return Image.open(io.BytesIO(page.locator(":root > body > svg").screenshot())).convert("RGB")


@functools.cache
def _application():
    """Qt finds no fonts without one."""
    return QGuiApplication(["test", "-platform", "offscreen"])


def qt(markup, size):
    _application()
    image = QImage(*size, QImage.Format.Format_RGBA8888)
    image.fill("white")
    with QPainter(image) as painter:
        QSvgRenderer(markup.encode()).render(painter)
    return Image.frombytes("RGBA", size, bytes(image.constBits())).convert("RGB")


def thorvg(markup, size):
    """It has no font, and so draws no text."""
    with thorvg_python.Engine() as engine:
        canvas, picture = thorvg_python.SwCanvas(engine), thorvg_python.Picture(engine)
        canvas.set_target(*size)
        picture.load_data(markup.encode(), "svg", None, True)
        canvas.add(picture)
        canvas.draw(True)
        canvas.sync()
        drawn = canvas.get_pillow().copy()
        canvas.destroy()
    return Image.alpha_composite(Image.new("RGBA", size, "white"), drawn).convert("RGB")
