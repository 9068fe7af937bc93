FROM node:22-bookworm-slim AS build
WORKDIR /opt/scorebook
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# Omitting the optional packages too drops the compiler and Prisma's tools, which its client lists as optional.
RUN npm run build && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /opt/scorebook
COPY --from=build /opt/scorebook/node_modules node_modules
COPY --from=build /opt/scorebook/package.json package.json
COPY --from=build /opt/scorebook/prisma/migrations prisma/migrations
COPY --from=build /opt/scorebook/scripts/check-node.cjs scripts/check-node.cjs
COPY --from=build /opt/scorebook/dist dist
RUN ln -s /opt/scorebook/dist/apps/cli/src/main.js /usr/local/bin/scorebook \
  && install -d -o node -g node -m 700 /var/lib/scorebook

# The image holds no PostgreSQL, so DATABASE_URL must be set. The data folder keeps the admin key.
ENV NODE_ENV=production SCOREBOOK_HOST=0.0.0.0 PORT=3000 SCOREBOOK_DATA_DIR=/var/lib/scorebook
USER node
WORKDIR /home/node
VOLUME /var/lib/scorebook
EXPOSE 3000
HEALTHCHECK --interval=15s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["scorebook"]
CMD ["serve"]
