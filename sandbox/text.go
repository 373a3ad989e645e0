package sandbox

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NotUnicode refuses a file whose encoding could only be guessed.
const NotUnicode Code = "not_unicode"

// DecodeText reads a file in UTF-8, or in the encoding that its byte order mark names.
func DecodeText(data []byte) (string, *Refusal) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil {
		return "", Refuse(NotUnicode)
	}
	return string(text), nil
}
