package lessons

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxCodeBytes keeps an exercise's script short enough to edit on a phone.
const maxCodeBytes = 8000

// parseCode reads an exercise's starting script and its solution.
func parseCode(m mapping) (code, solution string) {
	if !m.get("code").present() && !m.get("solution_code").present() {
		return "", ""
	}
	code = pythonText(m.need("code"))
	solution = pythonText(m.need("solution_code"))
	if code != "" && strings.TrimSpace(code) == strings.TrimSpace(solution) {
		m.get("code").fail("the code is the same as its solution", "leave something in `code:` to finish or fix")
	}
	return code, solution
}

func pythonText(n node) string {
	text := scriptText(n)
	if strings.ContainsAny(text, "“”\u00A0") {
		n.fail("the script has curly quotes or no-break spaces, which Python does not read", "type plain quotes and spaces")
	}
	return text
}

func scriptText(n node) string {
	text := n.text()
	switch {
	case !n.present() || n.Kind != yaml.ScalarNode:
	case n.Style&yaml.LiteralStyle == 0:
		n.fail("YAML would join the lines of this script", "write `|` after the key, and the script indented under it")
	case strings.TrimSpace(text) == "":
		n.fail("the script is empty", "write it indented under the key")
	case len(text) > maxCodeBytes:
		n.fail(fmt.Sprintf("the script has more than %d bytes", maxCodeBytes), "shorten it, and move its preparation to `setup:` or a step")
	}
	return text
}
