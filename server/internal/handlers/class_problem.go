package handlers

import (
	"net/http"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
)

// ErrClassFull takes the argument "limit".
var ErrClassFull = web.Problem{Status: http.StatusConflict, Code: "class_full"}

// classProblems is problems for classes and their staff.
var classProblems = map[error]web.Problem{
	identity.ErrNoKey:             {Status: http.StatusUnauthorized, Code: "no_key"},
	identity.ErrWrongKey:          {Status: http.StatusUnauthorized, Code: "wrong_key"},
	domain.ErrNoLessons:           {Status: http.StatusUnprocessableEntity, Code: "no_lessons"},
	domain.ErrNoSuchMember:        {Status: http.StatusNotFound, Code: "no_such_member"},
	domain.ErrNameMissing:         {Status: http.StatusUnprocessableEntity, Code: "name_missing"},
	domain.ErrNameLength:          {Status: http.StatusUnprocessableEntity, Code: "name_length", Args: []any{"limit", domain.MaxName}},
	domain.ErrNameCharacters:      {Status: http.StatusUnprocessableEntity, Code: "name_characters"},
	identity.ErrMergeNeedsTeacher: {Status: http.StatusConflict, Code: "merge_needs_teacher"},
	identity.ErrKeyGone:           {Status: http.StatusConflict, Code: "key_gone"},
	domain.ErrForbidden:           {Status: http.StatusForbidden, Code: "forbidden"},
	classroom.ErrBadRole:          {Status: http.StatusUnprocessableEntity, Code: "bad_role"},
	classroom.ErrNoSuchStaff:      {Status: http.StatusNotFound, Code: "no_such_staff"},
	domain.ErrNoSuchAssignment:    {Status: http.StatusNotFound, Code: "no_such_assignment"},
	domain.ErrBadTitle:            {Status: http.StatusUnprocessableEntity, Code: "bad_title", Args: []any{"limit", domain.MaxName}},
	domain.ErrNoExercises:         {Status: http.StatusUnprocessableEntity, Code: "no_exercises"},
	classroom.ErrBadZone:          {Status: http.StatusUnprocessableEntity, Code: "bad_zone"},
	classroom.ErrBadDue:           {Status: http.StatusUnprocessableEntity, Code: "bad_due"},
	classroom.ErrDueSkipped:       {Status: http.StatusUnprocessableEntity, Code: "due_skipped"},
	domain.ErrDuePast:             {Status: http.StatusUnprocessableEntity, Code: "due_past"},
	domain.ErrBadPoints:           {Status: http.StatusUnprocessableEntity, Code: "bad_points", Args: []any{"limit", domain.MaxPoints}},
	domain.ErrBadPercent:          {Status: http.StatusUnprocessableEntity, Code: "bad_percent"},
	domain.ErrBadSolutions:        {Status: http.StatusUnprocessableEntity, Code: "bad_solutions"},
	domain.ErrEarlyExtension:      {Status: http.StatusUnprocessableEntity, Code: "early_extension"},
	domain.ErrBadMark:             {Status: http.StatusUnprocessableEntity, Code: "bad_mark"},
	domain.ErrNoteMissing:         {Status: http.StatusUnprocessableEntity, Code: "note_missing"},
	domain.ErrNoteLength:          {Status: http.StatusUnprocessableEntity, Code: "note_length", Args: []any{"limit", domain.MaxNote}},
	domain.ErrIDMissing:           {Status: http.StatusUnprocessableEntity, Code: "id_missing"},
	domain.ErrBadID:               {Status: http.StatusUnprocessableEntity, Code: "bad_id", Args: []any{"limit", domain.MaxName}},
	domain.ErrNotSameID:           {Status: http.StatusConflict, Code: "not_same_id"},
	classroom.ErrIDGiven:          {Status: http.StatusConflict, Code: "id_given"},
	classroom.ErrOutOfReach:       {Status: http.StatusForbidden, Code: "out_of_reach"},
	domain.ErrTitleTaken:          {Status: http.StatusUnprocessableEntity, Code: "title_taken"},
	domain.ErrFromPlatform:        {Status: http.StatusConflict, Code: "from_platform"},
	domain.ErrNoSuchPlatform:      ErrNotFound,
	domain.ErrPlatformTaken:       {Status: http.StatusConflict, Code: "platform_taken"},
	domain.ErrNoClass:             {Status: http.StatusNotFound, Code: "no_such_class"},
	domain.ErrClassClosed:         {Status: http.StatusForbidden, Code: "class_closed"},
}
