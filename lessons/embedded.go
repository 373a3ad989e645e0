package lessons

import (
	"embed"
	"io/fs"
)

//go:embed builtin starter
var embedded embed.FS

// Builtin returns the folder of the lessons that ship with the playground.
func Builtin() fs.FS { return sub("builtin") }

// Starter returns a folder with one small lesson for an author to start from.
func Starter() fs.FS { return sub("starter") }

func sub(name string) fs.FS {
	folder, _ := fs.Sub(embedded, name) // fails only on an invalid name
	return folder
}
