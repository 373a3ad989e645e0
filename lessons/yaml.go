package lessons

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"tempano/sandbox"
)

// node is a place in lesson.yaml. Its readers report what is wrong, with the
// line, and return a zero value, so that one pass finds every problem. A node
// for an absent key reads as zero too.
type node struct {
	*yaml.Node
	reporter
}

type mapping struct {
	node
	values map[string]node
}

var (
	yamlErrorLine = regexp.MustCompile(`^line (\d+): `)
	identifier    = regexp.MustCompile(`^[a-z0-9]+([-_][a-z0-9]+)*$`)
)

func parseYAML(text string, r reporter) (node, bool) {
	var document yaml.Node
	err := yaml.Unmarshal([]byte(text), &document)
	if err == nil {
		// Only decoding notices repeated keys and aliases that contain themselves.
		err = document.Decode(new(any))
	}
	if err != nil {
		// The first line's errors come with no number.
		line, what := 1, strings.NewReplacer("yaml: ", "", "unmarshal errors:\n  ", "").Replace(err.Error())
		if match := yamlErrorLine.FindStringSubmatch(what); match != nil {
			line, _ = strconv.Atoi(match[1])
			what = what[len(match[0]):]
		}
		r.report(line, "this is not valid YAML: "+what, "indent with spaces, give each key once, and quote text that holds a colon or a #")
		return node{}, false
	}
	if len(document.Content) == 0 {
		r.report(1, "the file is empty", "start it with `version: 1`")
		return node{}, false
	}
	return node{reporter: r}.child(document.Content[0]), true
}

func (n node) child(inner *yaml.Node) node {
	if inner.Kind == yaml.AliasNode {
		inner = inner.Alias
	}
	return node{inner, n.reporter}
}

func (n node) present() bool { return n.Node != nil }

func (n node) fail(what, fix string) { n.report(n.Line, what, fix) }

func (n node) is(kind yaml.Kind, name, example string) bool {
	if n.present() && n.Kind != kind {
		n.fail("expected "+name, "write it like "+example)
	}
	return n.present() && n.Kind == kind
}

// pairs returns a mapping's keys and values, in order.
func (n node) pairs() (pairs [][2]node) {
	if n.is(yaml.MappingNode, "keys and values", "`key: value`") {
		for pair := range slices.Chunk(n.Content, 2) {
			pairs = append(pairs, [2]node{n.child(pair[0]), n.child(pair[1])})
		}
	}
	return pairs
}

func (n node) mapping(known ...string) mapping {
	m := mapping{n, map[string]node{}}
	for _, pair := range n.pairs() {
		key := pair[0].Value
		m.values[key] = pair[1]
		if !slices.Contains(known, key) {
			pair[0].fail(fmt.Sprintf("unknown key %q", key), choose(key, known))
		}
	}
	return m
}

func (m mapping) get(key string) node { return m.values[key] }

func (m mapping) need(key string) node {
	if m.present() && m.Kind == yaml.MappingNode && !m.get(key).present() {
		m.fail(fmt.Sprintf("%q is missing", key), fmt.Sprintf("add `%s:` here", key))
	}
	return m.get(key)
}

func (n node) list() (items []node) {
	if n.is(yaml.SequenceNode, "a list", "`[a, b]`, or one `- item` on each line") {
		for _, item := range n.Content {
			items = append(items, n.child(item))
		}
	}
	return items
}

// filled is list for lists that may not be empty.
func (n node) filled() []node {
	if n.present() && n.Kind == yaml.SequenceNode && len(n.Content) == 0 {
		n.fail("the list is empty", "give it at least one item")
	}
	return n.list()
}

func (n node) text() string {
	if !n.is(yaml.ScalarNode, "one value", "`key: value`") {
		return ""
	}
	return n.Value
}

func (n node) texts() []string { return mapNodes(n.list(), node.text) }

func (n node) id() string {
	id := n.text()
	if n.present() && n.Kind == yaml.ScalarNode && !identifier.MatchString(id) {
		n.fail(fmt.Sprintf("%q cannot be an id", id), "use lower-case letters, digits and hyphens")
	}
	return id
}

func (n node) number() int {
	number, err := strconv.Atoi(n.text())
	if n.present() && (err != nil || number < 0) {
		n.fail(fmt.Sprintf("%q is not a whole number", n.Value), "write digits only")
	}
	return number
}

// maxPositive bounds minutes and weights, so that their sums cannot overflow.
const maxPositive = 1000

// positive reads a number from 1 to maxPositive, or returns the fallback for an
// absent key.
func (n node) positive(fallback int) int {
	if !n.present() {
		return fallback
	}
	number, err := strconv.Atoi(n.Value)
	if err != nil || number < 1 || number > maxPositive {
		n.fail(fmt.Sprintf("%q is not a whole number from 1 to %d", n.Value, maxPositive), "write such a number, or remove the key")
	}
	return number
}

func (n node) flag() bool {
	text := strings.ToLower(n.text())
	if n.present() && text != "true" && text != "false" {
		n.fail(fmt.Sprintf("%q is neither true nor false", n.Value), "write `true` or `false`")
	}
	return text == "true"
}

func oneOf[S ~string](n node, what string, known []S) S {
	given := S(n.text())
	if n.present() && !slices.Contains(known, given) {
		n.fail(fmt.Sprintf("unknown %s %q", what, given), choose(string(given), known))
	}
	return given
}

// value returns the node as JSON would hold it. Numbers keep their digits, and
// dates stay text.
func (n node) value() sandbox.Value {
	switch {
	case n.Kind == yaml.SequenceNode:
		return mapNodes(n.list(), node.value)
	case n.Kind == yaml.MappingNode:
		object := map[string]any{}
		for _, pair := range n.pairs() {
			object[pair[0].Value] = pair[1].value()
		}
		return object
	case n.Tag == "!!null":
		return nil
	case n.Tag == "!!bool":
		return n.flag()
	case (n.Tag == "!!int" || n.Tag == "!!float") && json.Valid([]byte(n.Value)):
		return json.Number(n.Value)
	}
	return n.Value
}

func mapNodes[T any](nodes []node, read func(node) T) []T {
	values := make([]T, len(nodes))
	for i, n := range nodes {
		values[i] = read(n)
	}
	return values
}
