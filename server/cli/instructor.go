package cli

import (
	"cmp"
	"strings"

	"tempano/server"
)

// keyVariable has no flag, because flags show in the list of processes.
const keyVariable = "TEMPANO_INSTRUCTOR_KEY"

// announceInstructor says where the dashboard and its key are, and never what
// the key is: this output ends up in logs and on projectors.
func announceInstructor(console Console, app *server.Server, site string) {
	file, short := app.InstructorKey()
	console.printf("Instructors sign in at %s/instructor with the key in %s\n", strings.TrimSuffix(site, "/"), cmp.Or(file, keyVariable))
	if short {
		console.printf("Warning: that key is short enough to be guessed. Use %d or more random characters.\n", server.LongKey)
	}
}
