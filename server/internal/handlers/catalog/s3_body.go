package catalog

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash"
	"io"
	"net/http/httputil"
	"strconv"
	"strings"

	"tempano/server/internal/catalog"
	"tempano/server/internal/web"
)

const payloadHashHeader = "X-Amz-Content-Sha256"

// fileBody unwraps a file from the request's body. S3 has every client state its size first.
func fileBody(r *web.Request) (catalog.Body, error) {
	checked := &checkedBody{content: r.PacedBody(), sum: sha256.New()}
	size, stated := r.HTTP().ContentLength, r.Header(payloadHashHeader)
	if strings.HasPrefix(stated, "STREAMING-") {
		// aws-chunked is HTTP's chunked encoding, with signatures as the chunks' extensions.
		checked.content = httputil.NewChunkedReader(checked.content)
		var err error
		if size, err = strconv.ParseInt(r.Header("X-Amz-Decoded-Content-Length"), 10, 64); err != nil {
			size = -1
		}
	} else if len(stated) == hex.EncodedLen(sha256.Size) {
		checked.want = stated
	}
	if size < 0 {
		return catalog.Body{}, catalog.Error{Kind: catalog.BadBody}
	}
	return catalog.Body{Content: checked, Size: size}, nil
}

// checkedBody blames the client for any failure, and for content that lacks the hash that it signed.
type checkedBody struct {
	content io.Reader
	sum     hash.Hash
	want    string
}

func (b *checkedBody) Read(buffer []byte) (int, error) {
	n, err := b.content.Read(buffer)
	b.sum.Write(buffer[:n])
	if err != nil && (!errors.Is(err, io.EOF) || (b.want != "" && b.want != hex.EncodeToString(b.sum.Sum(nil)))) {
		return n, catalog.Error{Kind: catalog.BadBody}
	}
	return n, err
}
