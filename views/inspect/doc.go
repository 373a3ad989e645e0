// Package inspect shows the inside of a table's files, and how they point at each other.
//
// It is not for use outside Témpano, and may change in any release.
package inspect
