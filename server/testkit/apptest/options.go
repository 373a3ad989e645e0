package apptest

import (
	"testing"

	"tempano/server"
)

// Under is the option of --base-url.
func Under(t testing.TB, baseURL string) func(*server.Config) {
	return func(config *server.Config) {
		if err := config.BaseURL.Set(baseURL); err != nil {
			t.Fatal(err)
		}
	}
}

// FramedBy is the option of --frame-ancestors.
func FramedBy(t testing.TB, origins string) func(*server.Config) {
	return func(config *server.Config) {
		if err := config.FrameAncestors.Set(origins); err != nil {
			t.Fatal(err)
		}
	}
}
