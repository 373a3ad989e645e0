package python

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

const notebookOpening = `{
 "nbformat": 4,
 "nbformat_minor": 5,
 "metadata": {
  "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
  "language_info": {"name": "python"}
 },
 "cells": [`

// WriteNotebook writes notebook.ipynb: the script, with one cell for each op. It goes
// a line at a time, because encoding/json would hold several copies of it all.
func (p Program) WriteNotebook(to io.Writer) error {
	out := bufio.NewWriter(to) // whose Flush reports any error
	intro := block{"# Témpano", "", p.translate("python.notebook.intro"), "", "```", "%" + installCommand, "```"}
	_, _ = out.WriteString(notebookOpening)
	writeCell(out, 0, `"cell_type": "markdown"`, intro)
	for i, code := range p.blocks {
		_ = out.WriteByte(',')
		writeCell(out, i+1, `"cell_type": "code", "execution_count": null, "outputs": []`, code)
	}
	_, _ = out.WriteString("\n ]\n}\n")
	return out.Flush()
}

func writeCell(out *bufio.Writer, number int, members string, source block) {
	_, _ = fmt.Fprintf(out, "\n  {%s, \"id\": \"cell-%d\", \"metadata\": {}, \"source\": [", members, number)
	separator := ""
	for i, text := range source {
		if i < len(source)-1 {
			text += "\n"
		}
		for line := range strings.Lines(text) {
			encoded, _ := json.Marshal(line) // a string always encodes
			_, _ = fmt.Fprintf(out, "%s\n   %s", separator, encoded)
			separator = ","
		}
	}
	_, _ = out.WriteString("\n  ]}")
}
