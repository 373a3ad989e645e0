package cli

import (
	"cmp"

	"tempano/views/paths"
)

// keyVariable has no flag, because flags show in the list of processes.
const keyVariable = "TEMPANO_INSTRUCTOR_KEY"

// announceInstructor says where the dashboard and its key are, and never what
// the key is: this output ends up in logs and on projectors.
func announceInstructor(console Console, site, keyFile string) {
	console.printf("Instructors sign in at %s%s with the key in %s\n", site, paths.Instructor, cmp.Or(keyFile, keyVariable))
}
