// Package testkit decides how much a test run covers. A plain go test runs a sample of
// each long series and skips the longest tests, so that it ends in minutes. With CI=true it
// runs everything, and a missing tool is a failure. The folders below hold the rest of the
// support for tests.
package testkit

import (
	"os"
	"testing"
)

// InCI reports whether CI=true.
func InCI() bool { return os.Getenv("CI") == "true" }

// Size returns quick, or full in CI.
func Size[T any](quick, full T) T {
	if InCI() {
		return full
	}
	return quick
}

// Sample returns the first case and every nth after it, or all of them in CI.
func Sample[T any](cases []T, n int) (sample []T) {
	for i := 0; i < len(cases); i += Size(n, 1) {
		sample = append(sample, cases[i])
	}
	return sample
}

// Long leaves one of the longest tests to CI.
func Long(t testing.TB) {
	t.Helper()
	if !InCI() {
		t.Skip("this test is long; CI=true runs it")
	}
}

// Missing ends a test that lacks a tool: it skips the test, or fails it in CI.
func Missing(t testing.TB, format string, args ...any) {
	t.Helper()
	Size(t.Skipf, t.Fatalf)(format, args...)
}
