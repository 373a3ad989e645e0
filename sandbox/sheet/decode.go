package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
)

// LegacyEncodings lists, by IANA name, those other than Unicode that spreadsheets save
// Spanish in. Options.Encoding takes others too.
func LegacyEncodings() []string { return []string{"windows-1252", "macintosh", "ibm850"} }

// otherFormat returns the refusal for a format that people take for CSV, or "".
// A Parquet file is never opened, because a damaged one can end the process.
func otherFormat(data []byte) sandbox.Code {
	starts := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	holds := func(text string) bool { return bytes.Contains(data, []byte(text)) }
	zip := starts("PK\x03\x04") // the names of its files are not compressed
	switch {
	case starts("PAR1") && (bytes.HasSuffix(data, []byte("PAR1")) || holds("\x00")):
		return parquetFile
	case starts("\xD0\xCF\x11\xE0"), zip && (holds("xl/") || holds("opendocument.spreadsheet") || holds(".iwa")):
		return workbook
	case zip, starts("%PDF-"):
		return notText
	}
	return ""
}

var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode returns a file as text in NFC, with lines that end in \n.
func decode(data []byte, encoding string) (text string, refusal *sandbox.Refusal) {
	if code := otherFormat(data); code != "" {
		return "", sandbox.Refuse(code)
	}
	if encoding != "" {
		text, refusal = decodeAs(encoding, data)
	} else if text, refusal = sandbox.DecodeText(data); refusal != nil {
		refusal = askEncoding(data)
	}
	if refusal != nil {
		return "", refusal
	}
	if strings.ContainsRune(text, 0) {
		return "", sandbox.Refuse(notText)
	}
	text = strings.TrimSuffix(text, "\x1A") // old DOS programs end a file with Ctrl-Z
	if trim(text) == "" {
		return "", sandbox.Refuse(sandbox.NoRows)
	}
	return unfence(norm.NFC.String(lineEndings.Replace(text))), nil
}

func decodeAs(name string, data []byte) (string, *sandbox.Refusal) {
	encoding, err := ianaindex.IANA.Encoding(name)
	if err != nil || encoding == nil {
		return "", sandbox.Refuse(unknownEncoding, "encoding", name, "known", strings.Join(LegacyEncodings(), ", "))
	}
	text, err := encoding.NewDecoder().Bytes(data)
	if err != nil || bytes.Contains(text, []byte("\uFFFD")) {
		return "", sandbox.Refuse(wrongEncoding, "encoding", name)
	}
	return string(text), nil
}

// askEncoding shows a word of a file that is not Unicode in each encoding that can read it.
func askEncoding(data []byte) *sandbox.Refusal {
	if bytes.IndexByte(data, 0) >= 0 {
		return sandbox.Refuse(notText)
	}
	question := sandbox.Refuse(AmbiguousEncoding)
	for _, name := range LegacyEncodings() {
		if text, refusal := decodeAs(name, data); refusal == nil {
			question = question.With(name, firstAccented(text))
		}
	}
	return question
}

// firstAccented returns the first word that a wrong encoding would garble.
func firstAccented(text string) string {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(delimiters+" \r\n\"", r) }) {
		if utf8.RuneCountInString(word) < len(word) {
			return sandbox.Clip(word, exampleLength)
		}
	}
	return ""
}

// unfence removes the Markdown code fence around text copied from a chat or a guide.
func unfence(text string) string {
	const fence = "```"
	opening, rest, _ := strings.Cut(trim(text), "\n")
	if inside, closed := strings.CutSuffix(rest, "\n"+fence); closed && strings.HasPrefix(opening, fence) {
		return inside
	}
	return text
}
