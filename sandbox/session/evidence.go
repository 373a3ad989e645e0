package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"tempano/sandbox"
)

// EvidenceRows is how many rows of a table or a scan are kept with each op's
// outcome. The rest are read from the warehouse when asked for.
const EvidenceRows = 50

// evidenceRowBytes bounds those rows. Each op's evidence repeats them, so a few
// huge values would otherwise take hundreds of times their size on disk.
const evidenceRowBytes = 32 << 10

// errDamaged means that the folder does not hold what the log says.
var errDamaged = errors.New("the warehouse does not match its log")

// evidence is what was observed after one op. It names files and snapshots that
// a rebuild would name otherwise, so it lives and dies with the warehouse.
type evidence struct {
	Outcome sandbox.Outcome `json:"outcome"`
	// Rebuilt is true once the warehouse is not the one that the student first saw.
	Rebuilt bool `json:"rebuilt"`
}

// abridge keeps an outcome's first rows, or none if they are too large.
func abridge(outcome sandbox.Outcome) sandbox.Outcome {
	outcome = outcome.Abridged(EvidenceRows)
	if textBytes(outcome.State.Rows) > evidenceRowBytes {
		outcome.State.Rows = nil
	}
	if outcome.Scan != nil && textBytes(outcome.Scan.Rows) > evidenceRowBytes {
		outcome.Scan.Rows = nil
	}
	return outcome
}

// textBytes counts only text, the one kind of value that can be of any size.
func textBytes(rows [][]sandbox.Value) (bytes int) {
	for _, row := range rows {
		for _, value := range row {
			text, _ := value.(string)
			bytes += len(text)
		}
	}
	return bytes
}

func evidencePath(dir string, position int) string {
	return filepath.Join(dir, fmt.Sprintf("after-op-%d.json", position))
}

// The first line is a checksum of the rest and of the log's digest. It exposes
// a torn write, a corrupt file and a leftover of another log alike.
func writeEvidence(dir string, position int, record Record, seen evidence) error {
	body, err := json.Marshal(seen)
	if err != nil {
		return err
	}
	return os.WriteFile(evidencePath(dir, position), append([]byte(checksum(record.Digest, body)+"\n"), body...), 0o600)
}

func readEvidence(dir string, position int, record Record) (evidence, error) {
	var seen evidence
	data, err := os.ReadFile(evidencePath(dir, position))
	sum, body, _ := bytes.Cut(data, []byte("\n"))
	if err != nil || string(sum) != checksum(record.Digest, body) || sandbox.DecodeJSON(body, &seen) != nil {
		return seen, errDamaged
	}
	return seen, nil
}
