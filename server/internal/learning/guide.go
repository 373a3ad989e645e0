package learning

import (
	"context"
	"slices"

	"tempano/sandbox"
	"tempano/server/domain"
)

// Guide is the warehouse that the code blocks of a guide's page share. It starts
// empty, takes any op, and earns nothing. The blocks' code stays in the browser.
type Guide struct{ CodeEditor }

// Guide returns one of a student's warehouses of guides.
func (c *Course) Guide(student Student, scope domain.Scope) Guide {
	return Guide{CodeEditor{Editor: Editor{Workspace: c.Workspace(student, scope), Kinds: sandbox.Kinds()}}}
}

// Blocks returns the key of the block of each run in the log, in order.
func (l Log) Blocks() []string {
	blocks := []string{}
	for i, record := range l.Records {
		if i == 0 || record.Tag != l.Records[i-1].Tag {
			blocks = append(blocks, domain.TagOf(record).Block())
		}
	}
	return blocks
}

// InTheWay returns the warehouses that must go before the student can write to this
// one. A merge of two students can leave more than one.
func (g Guide) InTheWay(ctx context.Context) ([]domain.Scope, error) {
	all, err := g.course.store.Guides(ctx, g.student.ID)
	if err != nil || slices.Contains(all, g.Scope) {
		return nil, err
	}
	return all[:max(0, len(all)+1-domain.MaxGuideWarehouses)], nil
}

// MakeRoom deletes the warehouses that are InTheWay.
func (g Guide) MakeRoom(ctx context.Context) error {
	oldest, err := g.InTheWay(ctx)
	for i := 0; i < len(oldest) && err == nil; i++ {
		_, err = g.course.Workspace(g.student, oldest[i]).Make(ctx, reset)
	}
	return err
}
