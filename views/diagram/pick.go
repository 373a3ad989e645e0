package diagram

import "slices"

// pick keeps at most that many items, in their order. It takes first those that pass
// the first test, then those that pass the next, and last the earliest of the rest.
func pick[T any](items []T, most int, matters ...func(T) bool) []T {
	var kept []int
	for _, wanted := range append(matters, func(T) bool { return true }) {
		for i, item := range items {
			if len(kept) < most && wanted(item) && !slices.Contains(kept, i) {
				kept = append(kept, i)
			}
		}
	}
	slices.Sort(kept)
	picked := make([]T, len(kept))
	for i, position := range kept {
		picked[i] = items[position]
	}
	return picked
}

// keep returns the items that pass a test.
func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
