# Debian, because the lock on the embedded database's folder has no build for Alpine's musl.
FROM node:24-bookworm-slim AS base
WORKDIR /app
COPY package.json package-lock.json ./

FROM base AS build
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM base AS dependencies
# Prisma's client names its command line and the compiler as optional peers, and needs neither.
RUN npm ci --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund

FROM base
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/makler && install -d -o node -g node -m 700 /data

# The image's own user, node. Kubernetes can tell only from a number that it is not root.
USER 1000:1000
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 MAKLER_DATA=/data/embedded
VOLUME /data
WORKDIR /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["makler"]
CMD ["serve"]
