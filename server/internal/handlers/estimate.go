package handlers

import (
	"tempano/sandbox"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
)

// Estimate returns the most bytes of memory that a request will need. The entrance
// reserves them before the handler runs. See Router.Reserving.
type Estimate func(*web.Request, Sizes) (int64, error)

// Sizes are what the entrance knows before it decodes anything.
type Sizes struct {
	Body int64
	// BodyHas reports whether any of some texts is in the body, which it reads through.
	BodyHas func(texts ...string) (bool, error)
	// Lessons has the largest measures among the student's logs outside the lab.
	Lab, Lessons store.Footprint
}

const (
	// pageBytes is for an open warehouse and a page, however little they hold.
	pageBytes = 256 << 10
	// recordCopies is how often a record is in memory at once: decoded, in a batch and in a file.
	recordCopies = 3
	// shortestRecord is the length of "{},".
	shortestRecord = 3
)

// memoryFor has two parts. Decoding takes memory in proportion to a log's text. Then each
// record is filled out with every name and default of the schema, however short it was.
func memoryFor(log store.Footprint) int64 {
	return pageBytes + sandbox.MostWeightPerByte*log.Bytes + recordCopies*log.Records*log.SchemaBytes
}

func larger(a, b store.Footprint) store.Footprint {
	return store.Footprint{Bytes: max(a.Bytes, b.Bytes), Records: max(a.Records, b.Records), SchemaBytes: max(a.SchemaBytes, b.SchemaBytes)}
}

func withRows(log store.Footprint, bytes int64) store.Footprint {
	log.Bytes += bytes
	log.Records += bytes / shortestRecord
	return log
}

func withSchema(log store.Footprint, bytes int64) store.Footprint {
	log.Bytes += bytes
	log.SchemaBytes += bytes
	return log
}

func memoryForOp(log store.Footprint, body int64) int64 {
	return max(memoryFor(withRows(log, body)), memoryFor(withSchema(log, body)))
}

// memoryToLoad takes the worst case, in which half of a file is schema and half is records.
func memoryToLoad(s Sizes, file int64) int64 {
	return memoryFor(s.Lab) + memoryFor(withRows(withSchema(store.Footprint{}, file/2), file/2))
}

// ForAnyWork is the default. The request may read any log of the student's, and its body
// may be one more op.
func ForAnyWork(_ *web.Request, s Sizes) (int64, error) {
	return max(memoryForOp(s.Lab, s.Body), memoryForOp(s.Lessons, s.Body)), nil
}

// ForLessons is for a request that leaves the lab alone.
func ForLessons(_ *web.Request, s Sizes) (int64, error) { return memoryForOp(s.Lessons, s.Body), nil }

// ForSheet is for a body of rows for the lab.
func ForSheet(_ *web.Request, s Sizes) (int64, error) { return memoryFor(withRows(s.Lab, s.Body)), nil }

// ForLogFile is for a body that is a whole log.
func ForLogFile(_ *web.Request, s Sizes) (int64, error) { return memoryToLoad(s, s.Body), nil }

// ForSharedLog is for a route that reads the log of the link that its :code names.
func (e Entrance) ForSharedLog(r *web.Request, s Sizes) (int64, error) {
	file, err := e.Store.SharedBytes(r.Context(), r.Param("code"))
	return memoryToLoad(s, file+s.Body), err
}

// ForSavedLab is for a route that reads one of the student's saved labs.
func (e Entrance) ForSavedLab(r *web.Request, s Sizes) (int64, error) {
	file, err := e.Store.SavedLabBytes(r.Context(), r.Session.Student)
	return memoryToLoad(s, file+s.Body), err
}

// Plus adds what a route needs beside the logs, such as a query's or a child process's memory.
func (estimate Estimate) Plus(bytes int64) Estimate {
	return func(r *web.Request, s Sizes) (int64, error) {
		own, err := estimate(r, s)
		return own + bytes, err
	}
}
