package apptest

import (
	"log/slog"
)

// A line for each request would bury the tests' own output.
func init() { slog.SetLogLoggerLevel(slog.LevelWarn) }
