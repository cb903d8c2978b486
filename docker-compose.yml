# Redis, PostgreSQL, two nodes and an HTTPS proxy:  DOBLESEIS_DOMAIN=example.org docker compose up -d
name: dobleseis

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  environment:
    DOBLESEIS_REDIS_URL: redis://redis:6379
    DOBLESEIS_DATABASE_URL: postgresql://dobleseis:${DOBLESEIS_DATABASE_PASSWORD:-dobleseis}@postgres/dobleseis
    # The nodes publish no port, so whatever reaches them from a private network is the proxy.
    DOBLESEIS_TRUSTED_PROXIES: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    # Give these in the shell, or in a file named .env beside this one.
    DOBLESEIS_TIME_ZONE: ${DOBLESEIS_TIME_ZONE:-}
    DOBLESEIS_SITE_NAME: ${DOBLESEIS_SITE_NAME:-}
    DOBLESEIS_SITE_CONTACT: ${DOBLESEIS_SITE_CONTACT:-}
    DOBLESEIS_SITE_RULES: ${DOBLESEIS_SITE_RULES:-}
  networks: [front, store]
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy

services:
  redis:
    <<: *service
    image: redis:7.4-alpine
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --save
      - ""
      - --maxmemory
      - ${DOBLESEIS_REDIS_MEMORY:-1gb}
      - --maxmemory-policy
      - noeviction
    volumes: ["redis:/data"]
    networks: [store]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 2m

  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: dobleseis
      # Only the nodes share its network.
      POSTGRES_PASSWORD: ${DOBLESEIS_DATABASE_PASSWORD:-dobleseis}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [store]
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its unix socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "dobleseis"]
      interval: 2s
      start_period: 2m

  # The image has their health check.
  node1: *node
  node2: *node

  proxy:
    <<: *service
    image: caddy:2-alpine
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOBLESEIS_DOMAIN: ${DOBLESEIS_DOMAIN:-localhost}
      DOBLESEIS_NODES: node1:8066 node2:8066
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [edge, front]
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:2019/config/"]
      interval: 10s

networks:
  # Without IPv6 here, Docker relays IPv6 visitors itself, and they all share its address.
  edge:
    enable_ipv6: ${DOBLESEIS_IPV6:-true}
  front:
  store:
    internal: true

volumes:
  redis:
  postgres:
  certificates:
