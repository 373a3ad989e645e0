// Package platform has the pages that a learning platform shows on the way to a lesson:
// logging in, picking lessons, registering, and why any of those failed.
package platform
