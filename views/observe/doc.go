// Package observe shows a warehouse that other programs write: its tables, their commits,
// and the evidence of each. All but Page is rendered in the child process that reads the files.
package observe
