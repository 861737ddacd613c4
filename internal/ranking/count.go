package ranking

// Count is the sum of one of the further figures that encounters carry, by its place in Counts.
func Count(index int) Criterion {
	return Sum(func(_ *Field, _ int, e Encounter) int {
		if index >= len(e.Counts) {
			return 0
		}
		return e.Counts[index]
	})
}
