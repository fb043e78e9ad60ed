"""Makes `gunicorn wsgi:app` the same service as `schiri serve`."""

from gevent import monkey

# Patch before any other import, and in the master too, since --preload builds the app there.
monkey.patch_all()

from api.server.config import gunicorn_options  # noqa: E402
from api.settings import settings_or_exit  # noqa: E402

globals().update(gunicorn_options(settings_or_exit()))
