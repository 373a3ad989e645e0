// Package paths names the playground's routes, and the parts of its pages.
//
// It is not for use outside Témpano, and may change in any release.
package paths
