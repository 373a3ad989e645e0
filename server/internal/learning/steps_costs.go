package learning

import (
	"maps"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// addCosts gives the result of each compared step the costs of those so far. An earlier step
// whose result was not read is measured again from its files.
func (s *Study) addCosts(log *workspace.Workspace, results []*Result) error {
	end := 0
	for i, result := range results {
		if result != nil && s.Lesson.Steps[i].Compare {
			end = i + 1
		}
	}
	costs := map[int]sandbox.Cost{}
	for i, step := range s.Lesson.Steps[:end] {
		switch {
		case !step.Compare:
		case results[i] != nil:
			costs[i] = results[i].Cost()
			results[i].Costs = maps.Clone(costs)
		default:
			from, to, _ := log.Span(string(domain.StepTag(step.ID)))
			earlier, err := compare(log, from, to, "")
			if err != nil {
				return err
			}
			costs[i] = earlier.Cost()
		}
	}
	return nil
}
