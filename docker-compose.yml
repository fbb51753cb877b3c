# Settings come from a file named .env beside this one: see docs/operations.md.
name: makler

x-makler: &makler
  build: .
  init: true
  restart: unless-stopped
  # Longer than a process takes to drain and stop.
  stop_grace_period: 40s
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  env_file:
    - path: .env
      required: false
  environment:
    HOST: 0.0.0.0
    PORT: 4000
    DATABASE_URL: postgres://makler:${POSTGRES_PASSWORD:?set it in .env}@postgres/makler
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis
    MAKLER_PUBLIC_URL: ${MAKLER_PUBLIC_URL:-http://127.0.0.1:4000}
    # A proxy on the host reaches the containers from an address in their own network.
    MAKLER_TRUST_PROXY: ${MAKLER_TRUST_PROXY:-${SUBNET:-172.30.40.0/24}}
  # The health check is the image's, which asks /readyz.
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  api:
    <<: *makler
    command: [serve, --role, api]
    # Each replica takes one port of a range, such as 4000-4001.
    ports: ['127.0.0.1:${API_PORTS:-4000}:4000']
    deploy:
      replicas: ${API_REPLICAS:-1}

  worker:
    <<: *makler
    command: [serve, --role, worker]
    deploy:
      replicas: ${WORKER_REPLICAS:-1}

  postgres:
    image: postgres:17-bookworm
    command: [postgres, -c, max_connections=200]
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256mb
    environment:
      POSTGRES_USER: makler
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # By TCP, since the server that sets up a new volume already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=makler]
      interval: 5s
      timeout: 5s
      start_period: 60s

  redis:
    image: redis:7-bookworm
    command: [redis-server, --appendonly, 'yes', --requirepass, '${REDIS_PASSWORD:?set it in .env}']
    restart: unless-stopped
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes: ['redis:/data']
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 5s
      start_period: 30s

volumes:
  postgres:
  redis:

networks:
  default:
    ipam:
      config:
        - subnet: ${SUBNET:-172.30.40.0/24}
