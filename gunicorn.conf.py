"""Makes `gunicorn wsgi:app` the same service as `schiri serve`."""

from api.server.config import gunicorn_options
from api.settings import settings_or_exit

globals().update(gunicorn_options(settings_or_exit()))
