// Package domain has the values that use cases, the store and views share, each with
// its rules: classes, their members and staff, and a student's workspaces and progress.
// It reads and writes nothing.
package domain
