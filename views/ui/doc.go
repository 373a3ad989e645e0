// Package ui holds what every page is made of: the layout, messages, buttons,
// code and regions.
//
// It is not for use outside Témpano, and may change in any release.
package ui
