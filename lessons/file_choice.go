package lessons

import "tempano/sandbox"

// In returns the path of the chosen file, or "" if the choice is not of one file, or there is none.
func (choice FileChoice) In(state sandbox.State) string {
	switch choice {
	case CurrentMetadata:
		return state.Pointer
	case "", WholeFolder:
		return ""
	}
	var chosen sandbox.File
	for _, file := range state.Files {
		if file.Kind != sandbox.DataFile || file.Stray() {
			continue
		}
		if chosen.Path == "" || (choice == OldestData) == (file.Sequence < chosen.Sequence) {
			chosen = file
		}
	}
	return chosen.Path
}
