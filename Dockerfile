FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN bash server/deploy/build.sh /out/root
# The final stage has no shell, so its folders are laid out here. It needs the
# root certificates to call a certificate authority or a learning platform.
RUN mkdir -m 1777 /out/root/tmp && mkdir /out/empty \
    && install -D -m 644 -t /out/root/etc/ssl/certs /etc/ssl/certs/ca-certificates.crt \
    && install -D -m 644 -t /out/root/licenses/ca-certificates /usr/share/doc/ca-certificates/copyright

FROM scratch
# Copying the parent of /tmp keeps that folder's mode.
COPY --from=build /out/root/ /
COPY --from=build --chown=65532:65532 /out/empty /data
COPY --from=build --chown=65532:65532 /out/empty /backups
USER 65532:65532
ENV TEMPANO_ADDR=0.0.0.0:8080 TEMPANO_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/tempano"]
CMD ["serve"]
