package paths

import "strconv"

// Lab is the path of the lab's page and of its workspace.
const Lab = "/lab"

// SavedLabs is the list of a student's earlier labs.
const SavedLabs = Lab + "/saved"

// SavedLab returns the path that opens an earlier lab.
func SavedLab(id int) string { return SavedLabs + "/" + strconv.Itoa(id) }

// Lesson returns the path of a lesson's page and of its main workspace.
func Lesson(id string) string { return "/lessons/" + id }

// Mistake returns the path of a mistake's page and workspace.
func Mistake(lesson, id string) string { return Lesson(lesson) + "/mistakes/" + id }

// Exercise returns the path of an exercise's page and workspace.
func Exercise(lesson, id string) string { return Lesson(lesson) + "/exercises/" + id }

// Step returns the path that shows and runs a main step.
func Step(lesson, id string) string { return Lesson(lesson) + "/steps/" + id }

// Share returns the path of a shared link.
func Share(code string) string { return "/s/" + code }

// LessonEnd returns the path of the page that sums a lesson up.
func LessonEnd(id string) string { return Lesson(id) + "/end" }

// WholeLessonView is the value of "view" that shows a lesson on one page.
const WholeLessonView = "all"
