FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 boardroom && install -d -o boardroom /data
COPY --from=build /source/target/release/boardroom /usr/local/bin/boardroom
COPY LICENSE licenses/ /usr/share/doc/boardroom/
USER boardroom
WORKDIR /data
ENV BOARDROOM_DATABASE=/data/boardroom.sqlite
VOLUME /data
ENTRYPOINT ["boardroom"]
