package paths

// Code returns the path of the Python editor of the lab, a step, a mistake or an
// exercise, given that one's path.
func Code(base string) string { return base + "/code" }
