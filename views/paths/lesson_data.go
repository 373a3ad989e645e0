package paths

// LessonData downloads a CSV that a lesson's code reads.
func LessonData(lesson, name string) string { return WithQuery(Lesson(lesson)+"/data", "name", name) }

// LessonImages begins the path of every image in a lesson's prose.
const LessonImages = "/lesson-images"
