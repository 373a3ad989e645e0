package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

const (
	codingBrotli   = "br"
	codingGzip     = "gzip"
	codingIdentity = "identity"
)

// brotliWindowBits gives a 256 KB window, which holds the largest asset and
// keeps the encoder's memory small.
const brotliWindowBits = 18

// encodings returns content in each coding. Each is made once, on first use.
func encodings(content []byte) map[string]func() []byte {
	return map[string]func() []byte{
		codingIdentity: func() []byte { return content },
		codingBrotli: compressOnce(content, func(w io.Writer) io.WriteCloser {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: brotliWindowBits})
		}),
		codingGzip: compressOnce(content, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }),
	}
}

// decodings is encodings for content that is stored with Brotli. Browsers take that
// only over HTTPS, so gzip is made once for the others. Hardly any client takes
// neither, so the plain content is not kept.
func decodings(packed func() []byte) map[string]func() []byte {
	unpack := func() []byte {
		content, _ := io.ReadAll(brotli.NewReader(bytes.NewReader(packed()))) // the tests unpack these assets
		return content
	}
	return map[string]func() []byte{
		codingIdentity: unpack,
		codingBrotli:   packed,
		codingGzip:     sync.OnceValue(func() []byte { return encodings(unpack())[codingGzip]() }),
	}
}

func compressOnce(content []byte, newWriter func(io.Writer) io.WriteCloser) func() []byte {
	return sync.OnceValue(func() []byte {
		var compressed bytes.Buffer
		w := newWriter(&compressed)
		// Writing to memory cannot fail.
		_, _ = w.Write(content)
		_ = w.Close()
		return compressed.Bytes()
	})
}

// chooseCoding picks the smallest coding that an Accept-Encoding header allows.
func chooseCoding(header string) string {
	allowed := map[string]bool{}
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(item, " ", ""), ";q=")
		q, _ := strconv.ParseFloat(weight, 64)
		allowed[coding] = !weighted || q > 0
	}
	for _, coding := range []string{codingBrotli, codingGzip} {
		if ok, listed := allowed[coding]; ok || !listed && allowed["*"] {
			return coding
		}
	}
	return codingIdentity
}
