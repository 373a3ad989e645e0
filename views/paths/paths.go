package paths

import (
	"fmt"
	"net/url"
	"slices"
)

// WithQuery appends alternating query keys and values to a path.
func WithQuery(path string, query ...any) string {
	if len(query) == 0 {
		return path
	}
	// Paths come from this program and from requests that were parsed already.
	u, _ := url.Parse(path)
	values := u.Query()
	for pair := range slices.Chunk(query, 2) {
		values.Set(fmt.Sprint(pair[0]), fmt.Sprint(pair[1]))
	}
	u.RawQuery = values.Encode()
	return u.String()
}

// Anchor returns the id of an item's section. Its regions' ids begin with it;
// no item's id holds two hyphens in a row, so none can be taken for another's.
func Anchor(item string) string { return "item-" + item }

// RegionID returns the id of a part of an item.
func RegionID(item, part string) string { return Anchor(item) + "--" + part }

// Result returns the fragment that scrolls an item's page to its result.
func Result(item string) string { return "#" + RegionID(item, "result") }

// OfTable makes a path be about one table, if it is given a name.
func OfTable(path, table string) string {
	if table == "" {
		return path
	}
	return WithQuery(path, "table", table)
}
