package paths

// Code returns the path of the Python editor of the lab, a step, a mistake or an
// exercise, given that one's path.
func Code(base string) string { return base + "/code" }

// SQL is Code for the SQL editor, which a lesson and a guide's warehouse have too.
func SQL(base string) string { return base + "/sql" }
