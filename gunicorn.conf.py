"""Makes `gunicorn wsgi:app` the same service as `schiri serve`."""

from gevent import monkey

# Before any other import, and not only in the workers: with --preload the app is built here.
monkey.patch_all()

from api.server.config import gunicorn_options  # noqa: E402
from api.settings import settings_or_exit  # noqa: E402

globals().update(gunicorn_options(settings_or_exit()))
