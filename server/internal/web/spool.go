package web

import (
	"bytes"
	"errors"
	"io"
	"os"

	"tempano/sandbox"

	"github.com/klauspost/compress/s2"
)

// Admission is a request's place in the server.
type Admission interface {
	// Pace runs one op of the request. It is a workspace.Pace.
	Pace(progress sandbox.Progress, op func() error) error
	// Include is for a request that turns out to touch other students' work. It gives up
	// all that it holds, and waits again for their locks and for memory for their logs.
	// No workspace may be open.
	Include(students ...string) error
	// Spool counts bytes of a body or a reply that wait outside memory, or refuses them.
	Spool(bytes int64) error
	// Finish is called once, when the work is done and the reply is about to leave.
	Finish()
}

// spoolRule says when a spool moves to a file, and what that counts for beside
// the file's bytes.
type spoolRule struct {
	inMemory int
	overhead int64
}

var (
	// Thousands of bodies may be waiting in the queue.
	bodySpool = spoolRule{inMemory: 16 << 10, overhead: 1 << 20}
	// A reply of this size, compressed, fits a connection's buffers. A larger one
	// keeps its compressor for as long as its client takes.
	replySpool = spoolRule{inMemory: 512 << 10, overhead: 8 << 20}
)

// spool holds a body or a reply while it travels: in memory if it is small, and
// else in a compressed file. A slow client then keeps no memory from others.
type spool struct {
	rule    spoolRule
	request *Request
	size    int64
	// err fails every write after one has failed.
	err error

	memory     *bytes.Buffer
	file       *os.File
	compressor *s2.Writer
}

func (s *spool) Write(data []byte) (n int, _ error) {
	if s.err == nil {
		n, s.err = s.write(data)
	}
	return n, s.err
}

func (s *spool) write(data []byte) (int, error) {
	s.size += int64(len(data))
	if s.size <= int64(s.rule.inMemory) {
		return s.memory.Write(data)
	}
	if s.file == nil {
		if err := s.moveToFile(); err != nil {
			return 0, err
		}
	}
	return s.compressor.Write(data)
}

func (s *spool) moveToFile() (err error) {
	if err := s.request.spooled(s.rule.overhead); err != nil {
		return err
	}
	dir := s.request.site.SpoolDir
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if s.file, err = os.CreateTemp(dir, ""); err != nil {
		return err
	}
	s.compressor = s2.NewWriter(spoolFile{s}, s2.WriterConcurrency(1), s2.WriterBlockSize(strideBytes))
	_, err = s.memory.WriteTo(s.compressor)
	return err
}

// spoolFile counts what reaches the disk.
type spoolFile struct{ *spool }

func (f spoolFile) Write(data []byte) (int, error) {
	if err := f.request.spooled(int64(len(data))); err != nil {
		return 0, err
	}
	return f.file.Write(data)
}

// reader ends the writing, and reads from the start.
func (s *spool) reader() (io.Reader, error) {
	if s.file == nil {
		return bytes.NewReader(s.memory.Bytes()), nil
	}
	if err := s.compressor.Close(); err != nil {
		return nil, err
	}
	_, err := s.file.Seek(0, io.SeekStart)
	return s2.NewReader(s.file, s2.ReaderMaxBlockSize(strideBytes)), err
}

func (s *spool) Close() error {
	file := s.file
	if file == nil {
		return nil
	}
	s.file = nil
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

func (r *Request) spooled(bytes int64) error {
	if r.Admission == nil {
		return nil
	}
	return r.Admission.Spool(bytes)
}
