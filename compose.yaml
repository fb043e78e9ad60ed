services:
  schiri:
    build: .
    ports:
      - "127.0.0.1:8000:8000"
    environment:
      REDIS_URL: redis://redis:6379/0
      # Each of these is passed on from the shell or from a .env file, if it is set there.
      SCHIRI_WORKERS:
      SCHIRI_SESSION_TTL:
      SCHIRI_MAX_STREAMS:
      SCHIRI_HEARTBEAT:
      SCHIRI_BODY_TIMEOUT:
      SCHIRI_CORS_ORIGINS:
      SCHIRI_TRUSTED_PROXIES:
      SCHIRI_RATE_LIMIT:
      SCHIRI_RATE_LIMIT_CREATE:
      SCHIRI_RATE_LIMIT_JOIN:
      SCHIRI_RATE_LIMIT_HEAVY:
      SCHIRI_RATE_LIMIT_STORE:
      SCHIRI_LOG_LEVEL:
      SCHIRI_WEBHOOK_URL:
      SCHIRI_WEBHOOK_SECRET:
      SCHIRI_PLAY:
      SCHIRI_SESSIONS:
      SCHIRI_API_KEYS:
      SCHIRI_API_KEY_SCOPE:
      SCHIRI_OWNER_KEYS:
      SCHIRI_SESSION_TTL_MAX:
      SCHIRI_SENTINEL_PASSWORD:
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    # Longer than the 20 seconds that the server gives requests to finish.
    stop_grace_period: 25s

  redis:
    image: redis:7-alpine
    # These settings keep every acknowledged move; docs/stores.md says why.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

volumes:
  redis-data:
