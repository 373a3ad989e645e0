package sandbox

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// DecodeText turns a file as people save it into UTF-8: UTF-8 or UTF-16 with or
// without a byte order mark, and otherwise Windows-1252.
func DecodeText(data []byte) string {
	// These decoders replace what they cannot read; none returns an error.
	text, _ := detectEncoding(data).NewDecoder().Bytes(data)
	return string(text)
}

func detectEncoding(data []byte) encoding.Encoding {
	var zeros [2]int // at even and odd offsets: Latin text in UTF-16 is half zeros
	sample := data[:min(len(data), 512)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeros[0] > len(sample)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), zeros[1] > len(sample)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte{0xEF, 0xBB, 0xBF}):
		return unicode.UTF8BOM
	}
	return charmap.Windows1252
}
