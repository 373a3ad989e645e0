package sandbox

import (
	"regexp"
	"slices"
	"strings"
)

// The names that Iceberg gives to the fields of a list and of a map.
const (
	ElementName = "element"
	KeyName     = "key"
	ValueName   = "value"
)

// Nested reports whether a canonical type is a struct, a list or a map.
func (t Type) Nested() bool { return strings.HasSuffix(string(t), ">") }

// Fields returns the fields of a nested type, without ids, or nil.
func (t Type) Fields() Schema { return t.field().Children() }

// field returns a nameless field of the type, with its children.
func (t Type) field() Field {
	field, _ := ParseType(t, NoLimits())
	return field
}

// StructOf returns the type of a struct with those fields.
func StructOf(fields Schema) Type {
	parts := make([]string, len(fields))
	for i, field := range fields {
		parts[i] = spellName(field.Name) + ": " + spellType(field)
	}
	return Type("struct<" + strings.Join(parts, ", ") + ">")
}

// ListOf returns the type of a list with that element.
func ListOf(element Field) Type { return Type("list<" + spellType(element) + ">") }

// MapOf returns the type of a map with that key, which is always required, and value.
func MapOf(key, value Field) Type {
	return Type("map<" + string(key.Type) + ", " + spellType(value) + ">")
}

// Nest returns the field as a struct, a list or a map of those children.
func (f Field) Nest(family Family, children Schema) Field {
	f.Fields = &children
	switch family {
	case ListFamily:
		f.Type = ListOf(children[0])
	case MapFamily:
		f.Type = MapOf(children[0], children[1])
	default:
		f.Type = StructOf(children)
	}
	return f
}

func spellType(field Field) string {
	if field.Required {
		return string(field.Type) + " not null"
	}
	return string(field.Type)
}

func spellName(name string) string {
	if LeadingWord(name) == name {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

var (
	nestedOpening = regexp.MustCompile(`^(?i)(struct|list|map)\s*<`)
	primitiveText = regexp.MustCompile(`^\w+(\s*\([^()]*\))?`)
	notNullText   = regexp.MustCompile(`^(?i)not\s+null\b`)
	bareName      = regexp.MustCompile(`^[^:,<>]*`)
)

// ParseType returns a nameless field of a type as a person wrote it, with children
// that have no ids yet. It stops at the first thing over a limit.
func ParseType(t Type, limits Limits) (Field, *Refusal) {
	if primitive, known := t.canonicalPrimitive(); known {
		return Field{Type: primitive}, nil
	}
	p := typeParser{whole: t, rest: strings.TrimSpace(string(t)), limits: limits}
	field := p.field(0)
	if p.rest != "" {
		p.malformed()
	}
	if p.refusal != nil {
		return Field{}, p.refusal
	}
	return field, nil
}

// typeParser descends recursively. Its first refusal discards the rest of the text,
// so every rule returns at once.
type typeParser struct {
	whole   Type
	rest    string
	limits  Limits
	fields  int
	refusal *Refusal
}

func (p *typeParser) field(depth int) Field {
	opening := p.take(nestedOpening)
	if opening == "" {
		primitive, known := Type(p.take(primitiveText)).canonicalPrimitive()
		if !known {
			p.malformed()
		}
		return Field{Type: primitive}
	}
	if limit := min(p.limits.NestingDepth, deepestType); depth >= limit {
		p.refuse(Refuse(TooDeep, "limit", limit))
	}
	family := Family(strings.ToLower(strings.TrimSpace(strings.TrimSuffix(opening, "<"))))
	var children Schema
	switch family {
	case ListFamily:
		children = Schema{p.child(ElementName, depth)}
	case MapFamily:
		key := p.child(KeyName, depth)
		key.Required = true
		p.expect(",")
		children = Schema{key, p.child(ValueName, depth)}
	default:
		for more := true; more; more = p.accept(",") {
			children = append(children, p.child(p.name(children), depth))
		}
	}
	p.expect(">")
	return Field{}.Nest(family, children)
}

func (p *typeParser) child(name string, depth int) Field {
	p.fields++
	if p.fields > p.limits.NestedFields {
		p.refuse(Refuse(TooManyNestedFields, "limit", p.limits.NestedFields))
	}
	field := p.field(depth + 1)
	field.Name, field.Required = name, p.take(notNullText) != ""
	return field
}

func (p *typeParser) name(siblings Schema) string {
	var name string
	if quoted, size := LeadingQuoted(p.rest, NameQuotes); size > 0 {
		name = quoted
		p.skip(size)
	} else {
		name = strings.TrimSpace(p.take(bareName))
	}
	p.expect(":")
	p.refuse(p.limits.CheckName(name))
	if slices.Contains(siblings.Names(), name) {
		p.refuse(Refuse(ColumnExists, "name", name))
	}
	return name
}

func (p *typeParser) take(pattern *regexp.Regexp) string {
	text := pattern.FindString(p.rest)
	p.skip(len(text))
	return text
}

func (p *typeParser) skip(bytes int) { p.rest = strings.TrimSpace(p.rest[bytes:]) }

func (p *typeParser) accept(symbol string) bool {
	found := strings.HasPrefix(p.rest, symbol)
	if found {
		p.skip(len(symbol))
	}
	return found
}

func (p *typeParser) expect(symbol string) {
	if !p.accept(symbol) {
		p.malformed()
	}
}

func (p *typeParser) malformed() {
	if p.refusal == nil {
		p.refuse(Refuse(UnknownType, "type", p.whole))
	}
}

func (p *typeParser) refuse(refusal *Refusal) {
	if p.refusal == nil && refusal != nil {
		p.refusal, p.rest = refusal, ""
	}
}
