package lessons

import "slices"

// appendMoment adds a moment to those before it only if it reaches one more stage
// of the conditions. The others cannot change a judgement, and each may hold a
// large table.
func appendMoment(conditions []Condition, moments []Facts, moment Facts) []Facts {
	with := append(slices.Clip(moments), moment)
	if stagesReached(conditions, with) > stagesReached(conditions, moments) {
		return with
	}
	return moments
}

func stagesReached(conditions []Condition, moments []Facts) (count int) {
	for _, c := range conditions {
		if c.Name != inOrder {
			continue
		}
		if met, _ := c.judge(Facts{Moments: moments}); met {
			count++
		}
	}
	return count
}
