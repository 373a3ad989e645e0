package server

import (
	"context"
	"net/http"
)

// BackUpIfDue is what Maintain does about backups, each time that it wakes.
func BackUpIfDue(ctx context.Context, s *Server) { s.backUpIfDue(ctx) }

// Routes lists the patterns of the server's GET and POST routes, as "GET /lab".
func Routes(s *Server) (all []string) {
	for _, route := range s.routes().Routes() {
		if route.Method != http.MethodHead {
			all = append(all, route.Method+" "+route.Path)
		}
	}
	return all
}
