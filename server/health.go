package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/labstack/echo/v4"
)

// probeBytes is about what a student's first steps write.
const probeBytes = 64 << 10

func alive(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }

// ready really writes, to the database and beside the warehouses. Probes that
// arrive together share one check, so that they cannot crowd students out.
func (s *Server) ready(c echo.Context) error {
	failed, _, _ := s.probes.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(c.Request().Context()), 5*time.Second)
		defer cancel()
		for part, err := range map[string]error{"database": s.store.Check(ctx), "disk": s.probeDisk()} {
			if err != nil {
				slog.Error("not ready", "part", part, "error", err)
				return part, nil
			}
		}
		return nil, nil
	})
	if part, ok := failed.(string); ok {
		return c.String(http.StatusServiceUnavailable, "not ready: cannot write to the "+part+"\n")
	}
	return alive(c)
}

func (s *Server) probeDisk() error {
	dir := filepath.Join(s.config.DataDir, warehousesFolder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	probe := filepath.Join(dir, "probe")
	return errors.Join(os.WriteFile(probe, make([]byte, probeBytes), 0o600), os.Remove(probe))
}
