package sandbox

// Progress is how far a run of ops has come.
type Progress struct {
	Done, Total int
	// Rebuilding is true if the ops are in the log already. Such work can be
	// stopped, and a later request goes on from there.
	Rebuilding bool
}
