# Set IAM_RADIUS_TOKEN and POSTGRES_PASSWORD, each from `openssl rand -hex 32`. See docs/operating.md.
services:
  iam-radius:
    build: .
    command: [serve, --host, 0.0.0.0, --public-url, "${PUBLIC_URL:-http://localhost:4780}"]
    environment:
      DATABASE_URL: postgres://iam_radius:${POSTGRES_PASSWORD:?}@postgres/iam_radius
      IAM_RADIUS_TOKEN: ${IAM_RADIUS_TOKEN:?}
    # Put a proxy with TLS in front of this port.
    ports: ["127.0.0.1:4780:4780"]
    depends_on:
      postgres: { condition: service_healthy }
    read_only: true
    restart: unless-stopped
    stop_grace_period: 2m

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: iam_radius
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, iam_radius]
      interval: 5s
    restart: unless-stopped

volumes:
  postgres:
