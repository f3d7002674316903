FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && npm install --global --prefix /opt/iam-radius ./iam-radius-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/iam-radius /opt/iam-radius
RUN install -d -o node -g node /data
ENV PATH=/opt/iam-radius/bin:$PATH IAM_RADIUS_DATA=/data NODE_ENV=production
USER node
VOLUME /data
EXPOSE 4780
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4780/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["iam-radius"]
CMD ["serve", "--host", "0.0.0.0"]
