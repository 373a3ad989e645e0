// Package embed shows the frame that another site embeds, and the page that
// writes its snippet.
//
// It is not for use outside Témpano, and may change in any release.
package embed
