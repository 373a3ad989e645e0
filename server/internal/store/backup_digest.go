package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
)

// A backup is a database and then one line with the SHA-256 of its bytes. SQLite
// ignores what follows the last page, so the file still opens as a database. Pages
// are multiples of smallestPage, so the file's size alone says whether it has that
// line, and no damaged byte can pass for its absence.
const (
	digestFormat = "\nsha256 %x\n"
	smallestPage = 512
)

func digestLine(database io.Reader) ([]byte, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, database)
	return fmt.Appendf(nil, digestFormat, hash.Sum(nil)), err
}

// appendDigest takes a file that is open at its start.
func appendDigest(file *os.File) error {
	line, err := digestLine(file)
	if err != nil {
		return err
	}
	_, err = file.Write(line)
	return err
}

func checkDigest(backup string) (found bool, err error) {
	file, err := os.Open(backup)
	if err != nil {
		return false, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.Size()%smallestPage == 0 {
		return false, err
	}
	want, err := digestLine(io.LimitReader(file, info.Size()/smallestPage*smallestPage))
	if err != nil {
		return false, err
	}
	stored, err := io.ReadAll(file)
	if err == nil && !bytes.Equal(stored, want) {
		err = fmt.Errorf("%s is damaged, or is not a backup: its digest does not match", backup)
	}
	return true, err
}
