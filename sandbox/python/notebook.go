package python

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Notebook returns notebook.ipynb: Script, with one cell for each op.
func (h TakeHome) Notebook(t Translate) ([]byte, error) {
	intro := block{"# Témpano", "", t("python.notebook.intro"), "", "```", "%" + installCommand, "```"}
	cells := []map[string]any{cell("markdown", 0, intro)}
	for _, code := range h.rebuild(t) {
		c := cell("code", len(cells), code)
		c["execution_count"], c["outputs"] = nil, []any{}
		cells = append(cells, c)
	}
	return json.MarshalIndent(map[string]any{
		"nbformat":       4,
		"nbformat_minor": 5,
		"cells":          cells,
		"metadata": map[string]any{
			"kernelspec":    map[string]string{"name": "python3", "display_name": "Python 3", "language": "python"},
			"language_info": map[string]string{"name": "python"},
		},
	}, "", " ")
}

func cell(cellType string, number int, source block) map[string]any {
	return map[string]any{
		"cell_type": cellType,
		"id":        fmt.Sprintf("cell-%d", number),
		"metadata":  map[string]any{},
		"source":    strings.SplitAfter(strings.Join(source, "\n"), "\n"),
	}
}
