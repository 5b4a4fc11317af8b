- kind: broken-image
  category: logic
  severity: medium
  file: Dockerfile
  code: |2
      FROM debian:13-slim
    * RUN apt-get update \
    !   && apt-get install git
    +   && apt-get install --yes git

- kind: broken-image
  category: logic
  severity: medium
  file: Dockerfile.web
  code: |2
      FROM node:24 AS builder
      RUN npm run build
      FROM nginx:1.28
    ! COPY --from=buidler /dist /usr/share/nginx/html
    + COPY --from=builder /dist /usr/share/nginx/html
