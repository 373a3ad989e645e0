package sandbox

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// DecodeText turns a file as people save it into UTF-8: UTF-8 or UTF-16 with or
// without a byte order mark, and otherwise Windows-1252.
func DecodeText(data []byte) string {
	if utf16 := detectUTF16(data); utf16 != nil {
		return decodeWith(utf16, data)
	}
	data, hasUTF8 := bytes.CutPrefix(data, []byte("\uFEFF"))
	if utf8.Valid(data) {
		return string(data)
	}
	// Files joined from two programs have lines in each encoding. UTF-8 accents
	// begin with the byte of Ã, which tells them from a chance pair such as É”.
	for line := range bytes.Lines(data) {
		hasUTF8 = hasUTF8 || (utf8.Valid(line) && bytes.IndexByte(line, 0xC3) >= 0)
	}
	if !hasUTF8 {
		return decodeWith(charmap.Windows1252, data)
	}
	var text strings.Builder
	for line := range bytes.Lines(data) {
		if utf8.Valid(line) {
			text.Write(line)
		} else {
			text.WriteString(decodeWith(charmap.Windows1252, line))
		}
	}
	return text.String()
}

func decodeWith(e encoding.Encoding, data []byte) string {
	// These decoders replace what they cannot read; none returns an error.
	text, _ := e.NewDecoder().Bytes(data)
	return string(text)
}

func detectUTF16(data []byte) encoding.Encoding {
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
	}
	return nil
}
