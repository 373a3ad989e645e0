package server

import (
	"net/http"

	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
)

// classProblems is problems for classes and their staff.
var classProblems = map[error]web.Problem{
	identity.ErrNoKey:           {Status: http.StatusUnauthorized, Code: "no_key"},
	identity.ErrWrongKey:        {Status: http.StatusUnauthorized, Code: "wrong_key"},
	identity.ErrTooManyGuesses:  {Status: http.StatusTooManyRequests, Code: "too_many_guesses"},
	classroom.ErrNoLessons:      {Status: http.StatusUnprocessableEntity, Code: "no_lessons"},
	classroom.ErrNoSuchMember:   {Status: http.StatusNotFound, Code: "no_such_member"},
	classroom.ErrNameMissing:    {Status: http.StatusUnprocessableEntity, Code: "name_missing"},
	classroom.ErrNameLength:     {Status: http.StatusUnprocessableEntity, Code: "name_length", Args: []any{"limit", classroom.MaxName}},
	classroom.ErrNameCharacters: {Status: http.StatusUnprocessableEntity, Code: "name_characters"},
	store.ErrNoClass:            {Status: http.StatusNotFound, Code: "no_such_class"},
	store.ErrClassClosed:        {Status: http.StatusForbidden, Code: "class_closed"},
}
