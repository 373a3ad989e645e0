package inspect

import (
	"bytes"
	"encoding/binary"
	"errors"
	"regexp"
	"unicode/utf8"

	"github.com/apache/arrow-go/v18/parquet/compress"
)

// This file has two things that Iceberg's Java library writes, and the Go libraries refuse.

var notASCII = regexp.MustCompile(`\\u[[:xdigit:]]{4}|[^\x00-\x7f]`)

// withASCIINames respells, in place, the names in an Avro file's schema. Avro allows only
// ASCII, but a partition field such as año keeps its letters. Fields are found by their ids.
func withASCIINames(content []byte) []byte {
	_, rest, found := bytes.Cut(content, []byte("\x16avro.schema"))
	length, width := binary.Varint(rest)
	if !found || !bytes.HasPrefix(content, []byte("Obj\x01")) || width <= 0 || length < 0 || length > int64(len(rest)-width) {
		return content
	}
	schema := rest[width:][:length]
	if !bytes.Contains(schema, []byte(`\u`)) && utf8.RuneCount(schema) == len(schema) {
		return content
	}
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
	for _, at := range notASCII.FindAllIndex(schema, -1) {
		schema[at[0]] = letters[schema[at[0]]%52] // a name begins with a letter
		for i := at[0] + 1; i < at[1]; i++ {
			if schema[i] > 0x7f {
				schema[i] = letters[int(schema[i])%len(letters)]
			}
		}
	}
	return content
}

func init() {
	raw, err := compress.GetCodec(compress.Codecs.Lz4Raw)
	if err != nil {
		panic(err) // Arrow registers it
	}
	compress.RegisterCodec(compress.Codecs.Lz4, hadoopLZ4{raw})
}

// hadoopLZ4 reads what Spark writes for the codec lz4: frames that each have their plain
// length, and then raw blocks after their own lengths. Nothing here writes it.
type hadoopLZ4 struct{ compress.Codec }

func (c hadoopLZ4) DecodeWithError(plain, packed []byte) ([]byte, error) {
	const lengthBytes = 4
	for done, frameEnd := 0, 0; ; {
		if len(packed) == 0 {
			return plain[:done], nil
		} else if len(packed) < lengthBytes {
			return nil, errors.New("an LZ4 page is cut short")
		}
		length, rest := int(binary.BigEndian.Uint32(packed)), packed[lengthBytes:]
		if done >= frameEnd {
			frameEnd, packed = done+length, rest
			continue
		}
		block, err := compress.Decode(c.Codec, plain[done:], rest[:min(length, len(rest))])
		if err != nil {
			return nil, err
		}
		done, packed = done+len(block), rest[min(length, len(rest)):]
	}
}
