package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	handler   http.Handler
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

func (s *Server) newMetrics() metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	gauge := func(name, help string, read func() int64) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("tempano_warehouses", "Warehouses on disk.", func() int64 { count, _ := s.workspaces.Usage(); return int64(count) })
	gauge("tempano_warehouse_bytes", "Disk taken by warehouses.", func() int64 { _, bytes := s.workspaces.Usage(); return bytes })
	gauge("tempano_database_bytes", "Bytes in use in the database.", s.store.Size)
	gauge("tempano_queued_requests", "Requests waiting for a worker or for memory.", func() int64 { return s.gate.Load().Waiting })
	gauge("tempano_reserved_bytes", "Memory that requests have reserved.", func() int64 { return s.gate.Load().ReservedBytes })
	if s.config.Backups.Dir != "" {
		gauge("tempano_last_backup_timestamp_seconds", "When the newest scheduled backup was made.", func() int64 { return s.lastBackup().Unix() })
	}
	factory.NewCounterFunc(prometheus.CounterOpts{Name: "tempano_rebuilds_total", Help: "Warehouses rebuilt from their logs."},
		func() float64 { return float64(s.course.Rebuilds()) })
	return metrics{
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "tempano_requests_total", Help: "Requests answered.",
		}, []string{"route", "status"}),
		durations: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "tempano_request_seconds", Help: "Time to answer, the wait in the queue included.",
		}, []string{"route"}),
	}
}

// Metrics serves Prometheus metrics, to whoever can reach it.
func (s *Server) Metrics() http.Handler { return s.metrics.handler }

// observe counts and logs each request by its route's pattern. The path itself
// can hold a class's code or a shared link, and is never written.
func (s *Server) observe(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		route, status, took := cmp.Or(c.Path(), "unknown"), c.Response().Status, time.Since(start)
		if !c.Response().Committed {
			status = statusClientLeft
		}
		s.metrics.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
		s.metrics.durations.WithLabelValues(route).Observe(took.Seconds())

		level := slog.LevelDebug
		if c.Request().Method == http.MethodPost || status >= http.StatusBadRequest {
			level = slog.LevelInfo
		}
		slog.Log(c.Request().Context(), level, "request", "method", c.Request().Method, "route", route, "status", status, "ms", took.Milliseconds())
		return nil
	}
}

// statusClientLeft is nginx's code for a request that nobody waited for.
const statusClientLeft = 499
