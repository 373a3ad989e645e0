package catalog

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// signature is the Authorization header of AWS's Signature Version 4.
type signature struct{ accessKey, scope, headers, value string }

var signaturePattern = regexp.MustCompile(`^AWS4-HMAC-SHA256 Credential=(\w+)/([^,]+), ?SignedHeaders=([^,]+), ?Signature=(\w+)$`)

// parseSignature returns the zero value, which opens nothing, for any other header.
func parseSignature(header string) signature {
	parts := signaturePattern.FindStringSubmatch(header)
	if parts == nil {
		return signature{}
	}
	return signature{parts[1], parts[2], parts[3], parts[4]}
}

// matches takes the host and the path that the client was given, since a proxy may change both.
// It ignores the time: a student's clock may be wrong, and the token travels in the same way with none.
func (s signature) matches(r *http.Request, host, path, secretKey string) bool {
	var headers strings.Builder
	for name := range strings.SplitSeq(s.headers, ";") {
		value := strings.Join(strings.Fields(strings.Join(r.Header.Values(name), ",")), " ")
		// These belong to one connection. If the client signed one, this is what it said.
		switch name {
		case "host":
			value = host
		case "expect":
			value = "100-continue"
		case "transfer-encoding":
			value = "chunked"
		case "content-length":
			value = strconv.FormatInt(r.ContentLength, 10)
		}
		headers.WriteString(name + ":" + value + "\n")
	}
	var pairs []string
	query := r.URL.Query()
	for _, key := range slices.Sorted(maps.Keys(query)) {
		for _, value := range slices.Sorted(slices.Values(query[key])) {
			pairs = append(pairs, escape(key)+"="+escape(value))
		}
	}
	request := strings.Join([]string{
		r.Method, strings.ReplaceAll(escape(path), "%2F", "/"), strings.Join(pairs, "&"), headers.String(), s.headers, r.Header.Get(payloadHashHeader),
	}, "\n")
	text := fmt.Sprintf("AWS4-HMAC-SHA256\n%s\n%s\n%x", r.Header.Get("X-Amz-Date"), s.scope, sha256.Sum256([]byte(request)))
	key := []byte("AWS4" + secretKey)
	for _, part := range append(strings.Split(s.scope, "/"), text) {
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(part))
		key = mac.Sum(nil)
	}
	return hmac.Equal(fmt.Appendf(nil, "%x", key), []byte(s.value))
}

func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
