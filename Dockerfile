FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/tempano .
# The final stage has no shell, so its folders are laid out here. The licences
# are ours, the embedded scripts', Go's, and those of every linked module.
RUN mkdir -p /out/data /out/licenses/go /out/root \
    && mkdir -m 1777 /out/root/tmp \
    && cp LICENSE /out/licenses/ \
    && cp "$(go env GOROOT)/LICENSE" /out/licenses/go/ \
    && (cd static/third_party && cp --parents */LICENSE */*NOTICES /out/licenses/) \
    && CGO_ENABLED=0 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u \
    | while read -r module dir; do \
        find "$dir" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
            -exec install -D -m 644 -t "/out/licenses/$module" {} +; \
    done

FROM scratch
# Copying the parent of /tmp keeps that folder's mode.
COPY --from=build /out/root/ /
COPY --from=build /out/licenses /licenses
COPY --from=build --chown=65532:65532 /out/data /data
COPY --from=build /out/tempano /tempano
USER 65532:65532
ENV TEMPANO_ADDR=0.0.0.0:8080 TEMPANO_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/tempano"]
CMD ["serve"]
