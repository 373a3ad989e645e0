// Package classroom shows a class to its instructor, and the form for joining one.
//
// It is not for use outside Témpano, and may change in any release.
package classroom
