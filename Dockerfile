# See docs/operating.md. This file has not been built or run.
FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 magnetite && install -d -o magnetite /data
COPY --from=build /src/target/release/magnetite /usr/local/bin/
COPY LICENSE LICENSE-DEJAVU docs/credits.md /usr/share/doc/magnetite/
USER magnetite
# magnetite.db and an optional config.toml live here.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["magnetite"]
