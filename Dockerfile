FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --no-audit
COPY . .
RUN npm run build

FROM node:22-bookworm-slim
WORKDIR /app
# The site may read its code and not write it. All that it stores goes to /data.
COPY --from=build /app ./
RUN mkdir /data && chown node:node /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=3m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no npm in between, SIGTERM reaches the site, which then closes its stores.
ENTRYPOINT ["node", "bin/atalaia.js"]
CMD ["start"]
