// Package views has one entry point for each page. The packages under it hold the
// parts of pages, and one component serves both a page and the fragment that
// updates it.
package views
