// Package evidence shows what changed in a table: the verdict, the diffs and the rows.
//
// It is not for use outside Témpano, and may change in any release.
package evidence
