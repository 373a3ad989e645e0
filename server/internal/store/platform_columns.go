package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"

	"tempano/server/domain"
)

// moment is a column of Unix nanoseconds, in which 0 stands for the zero time.
type moment struct{ at *time.Time }

func (m moment) Scan(column any) error {
	var nanos sql.NullInt64
	err := nanos.Scan(column)
	if nanos.Int64 != 0 {
		*m.at = time.Unix(0, nanos.Int64).UTC()
	}
	return err
}

func (m moment) Value() (driver.Value, error) {
	if m.at.IsZero() {
		return int64(0), nil
	}
	return m.at.UnixNano(), nil
}

// failure is a column of JSON, in which NULL stands for no failure.
type failure struct{ of *domain.PlatformFailure }

func (f failure) Scan(column any) error {
	text, found := column.(string)
	if !found {
		return nil
	}
	return json.Unmarshal([]byte(text), f.of)
}

func (f failure) Value() (driver.Value, error) {
	if f.of.Kind == "" {
		return nil, nil
	}
	text, err := json.Marshal(f.of)
	return string(text), err
}
