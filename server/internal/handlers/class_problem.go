package handlers

import (
	"net/http"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
)

// classProblems is problems for classes and their staff.
var classProblems = map[error]web.Problem{
	identity.ErrNoKey:             {Status: http.StatusUnauthorized, Code: "no_key"},
	identity.ErrWrongKey:          {Status: http.StatusUnauthorized, Code: "wrong_key"},
	classroom.ErrNoLessons:        {Status: http.StatusUnprocessableEntity, Code: "no_lessons"},
	classroom.ErrNoSuchMember:     {Status: http.StatusNotFound, Code: "no_such_member"},
	classroom.ErrNameMissing:      {Status: http.StatusUnprocessableEntity, Code: "name_missing"},
	classroom.ErrNameLength:       {Status: http.StatusUnprocessableEntity, Code: "name_length", Args: []any{"limit", classroom.MaxName}},
	classroom.ErrNameCharacters:   {Status: http.StatusUnprocessableEntity, Code: "name_characters"},
	identity.ErrKeyGone:           {Status: http.StatusConflict, Code: "key_gone"},
	classroom.ErrForbidden:        {Status: http.StatusForbidden, Code: "forbidden"},
	classroom.ErrBadRole:          {Status: http.StatusUnprocessableEntity, Code: "bad_role"},
	classroom.ErrNoSuchStaff:      {Status: http.StatusNotFound, Code: "no_such_staff"},
	classroom.ErrNoSuchAssignment: {Status: http.StatusNotFound, Code: "no_such_assignment"},
	classroom.ErrBadTitle:         {Status: http.StatusUnprocessableEntity, Code: "bad_title", Args: []any{"limit", classroom.MaxName}},
	classroom.ErrNoExercises:      {Status: http.StatusUnprocessableEntity, Code: "no_exercises"},
	classroom.ErrBadZone:          {Status: http.StatusUnprocessableEntity, Code: "bad_zone"},
	classroom.ErrBadDue:           {Status: http.StatusUnprocessableEntity, Code: "bad_due"},
	classroom.ErrDueSkipped:       {Status: http.StatusUnprocessableEntity, Code: "due_skipped"},
	classroom.ErrDuePast:          {Status: http.StatusUnprocessableEntity, Code: "due_past"},
	classroom.ErrBadPoints:        {Status: http.StatusUnprocessableEntity, Code: "bad_points", Args: []any{"limit", classroom.MaxPoints}},
	classroom.ErrBadPercent:       {Status: http.StatusUnprocessableEntity, Code: "bad_percent"},
	classroom.ErrBadSolutions:     {Status: http.StatusUnprocessableEntity, Code: "bad_solutions"},
	classroom.ErrEarlyExtension:   {Status: http.StatusUnprocessableEntity, Code: "early_extension"},
	classroom.ErrBadMark:          {Status: http.StatusUnprocessableEntity, Code: "bad_mark"},
	classroom.ErrNoteMissing:      {Status: http.StatusUnprocessableEntity, Code: "note_missing"},
	classroom.ErrNoteLength:       {Status: http.StatusUnprocessableEntity, Code: "note_length", Args: []any{"limit", classroom.MaxNote}},
	classroom.ErrIDMissing:        {Status: http.StatusUnprocessableEntity, Code: "id_missing"},
	classroom.ErrBadID:            {Status: http.StatusUnprocessableEntity, Code: "bad_id", Args: []any{"limit", classroom.MaxName}},
	classroom.ErrNotSameID:        {Status: http.StatusConflict, Code: "not_same_id"},
	classroom.ErrIDGiven:          {Status: http.StatusConflict, Code: "id_given"},
	classroom.ErrOutOfReach:       {Status: http.StatusForbidden, Code: "out_of_reach"},
	domain.ErrTitleTaken:          {Status: http.StatusUnprocessableEntity, Code: "title_taken"},
	domain.ErrNoClass:             {Status: http.StatusNotFound, Code: "no_such_class"},
	domain.ErrClassClosed:         {Status: http.StatusForbidden, Code: "class_closed"},
}
