services:
  schiri:
    build: .
    ports:
      - "127.0.0.1:8000:8000"
    environment:
      REDIS_URL: redis://redis:6379/0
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
