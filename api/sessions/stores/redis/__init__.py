"""Sessions in Redis, shared by any number of workers and hosts.

No command names two keys, and no key or channel is for all sessions, so a cluster shares the load.
"""

from api.sessions.stores.redis.link import session_key
from api.sessions.stores.redis.store import RedisStore

__all__ = ["RedisStore", "session_key"]
