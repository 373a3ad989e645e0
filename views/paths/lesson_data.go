package paths

// LessonData downloads a CSV that a lesson's code reads.
func LessonData(lesson, name string) string { return WithQuery(Lesson(lesson)+"/data", "name", name) }
