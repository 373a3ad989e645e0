// Package learn shows lessons, exercises and the lab.
//
// It is not for use outside Témpano, and may change in any release.
package learn
