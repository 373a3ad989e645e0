package sql

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

func row(values ...sandbox.Value) []sandbox.Value { return values }

func (s *session) show(st *syntax.Show) error {
	tables, err := s.tables()
	if err != nil {
		return err
	}
	switch st.What {
	case "CATALOGS":
		return s.answer("catalog string", like(st.Like, []string{Catalog})...)
	case "CURRENT NAMESPACE":
		return s.answer("catalog string, namespace string", row(Catalog, s.namespace(tables)))
	case "NAMESPACES":
		return s.showNamespaces(st)
	case "TABLES":
		return s.showTables(st, tables)
	case "COLUMNS":
		schema, _, err := s.shownSchema(st.Name)
		if err != nil {
			return err
		}
		return s.answer("col_name string", like(nil, schema.Names())...)
	}
	t, err := s.findTable(st.Name)
	switch {
	case err != nil:
		return err
	case t.suffix != "":
		return st.NotOffered("SHOW " + st.What + " …." + t.suffix)
	case st.What == "CREATE TABLE":
		return s.answer("createtab_stmt string", row(t.createText()))
	}
	return s.showProperties(t, st.Like)
}

// like returns a row for each name that fits a pattern, which may be nil. That is any of some
// regular expressions with | between them, in which * is any text.
func like(pattern *string, names []string) (rows [][]sandbox.Value) {
	choices := []string{"*"}
	if pattern != nil {
		choices = strings.Split(strings.TrimSpace(*pattern), "|")
	}
	fits := map[string]bool{}
	for _, choice := range choices {
		// Spark passes over a malformed one.
		if expression, err := regexp.Compile("(?is)^(?:" + strings.ReplaceAll(choice, "*", ".*") + ")$"); err == nil {
			for _, name := range names {
				fits[name] = fits[name] || expression.MatchString(name)
			}
		}
	}
	for _, name := range names {
		if fits[name] {
			rows = append(rows, row(name))
		}
	}
	return rows
}

func (s *session) showNamespaces(st *syntax.Show) error {
	var names []string
	if st.Name.Parts == nil || isCatalog(st.Name) {
		for _, name := range s.namespaces() {
			names = append(names, quotedName(name))
		}
	} else if _, err := s.findNamespace(st.Name); err != nil {
		return err
	}
	return s.answer("namespace string", like(st.Like, names)...)
}

func (s *session) showTables(st *syntax.Show, tables []string) (err error) {
	namespace := s.namespace(tables)
	if st.Name.Parts != nil && !isCatalog(st.Name) {
		if namespace, err = s.findNamespace(st.Name); err != nil {
			return err
		}
	}
	var names []string
	for _, table := range tables {
		if name, inside := strings.CutPrefix(table, namespace+"."); inside {
			names = append(names, name)
		}
	}
	rows := like(st.Like, names)
	for i, name := range rows {
		rows[i] = row(quotedName(namespace), name[0], false)
	}
	return s.answer("namespace string, tableName string, isTemporary boolean", rows...)
}

func (s *session) showProperties(t table, key *string) error {
	var rows [][]sandbox.Value
	for _, pair := range t.shownProperties() {
		if key == nil || *key == pair[0] {
			rows = append(rows, row(pair[0], pair[1]))
		}
	}
	if key != nil && rows == nil {
		rows = append(rows, row(*key, fmt.Sprintf("Table %s does not have property: %s", quotedName(t.fullName()...), *key)))
	}
	return s.answer("key string, value string", rows...)
}

// createText is what SHOW CREATE TABLE answers.
func (t table) createText() string {
	var columns, properties []string
	for _, field := range t.State.Schema {
		columns = append(columns, quotedName(field.Name)+" "+declaration(field))
	}
	lines := []string{"CREATE TABLE " + quotedName(t.fullName()...) + " (\n  " + strings.Join(columns, ",\n  ") + ")", "USING iceberg"}
	if partitions := t.partitionTexts(); partitions != nil {
		lines = append(lines, "PARTITIONED BY ("+sandbox.List(partitions)+")")
	}
	if comment, has := t.Properties[commentProperty]; has {
		lines = append(lines, "COMMENT "+quotedText(comment))
	}
	for _, pair := range t.shownProperties() {
		properties = append(properties, quotedText(pair[0])+" = "+quotedText(pair[1]))
	}
	lines = append(lines, "LOCATION "+quotedText(t.Metadata().Location()), "TBLPROPERTIES (\n  "+strings.Join(properties, ",\n  ")+")\n")
	return strings.Join(lines, "\n")
}

// declaration is what follows a field's name where it is declared.
func declaration(field sandbox.Field) string {
	text := typeText(field)
	if field.Required {
		text += " NOT NULL"
	}
	if field.Default != nil {
		text += " DEFAULT " + defaultText(field)
	}
	if field.Doc != "" {
		text += " COMMENT " + quotedText(field.Doc)
	}
	return text
}

// literalForms has how Spark writes a value of each kind, where that is not its plain text.
var literalForms = map[spark.Kind]string{
	spark.BigInt: "%sL", spark.Double: "%sD", spark.Decimal: "%sBD", spark.Float: "CAST('%s' AS FLOAT)",
	spark.Date: "DATE '%s'", spark.Timestamp: "TIMESTAMP '%s'", spark.TimestampNTZ: "TIMESTAMP_NTZ '%s'",
}

func defaultText(field sandbox.Field) string {
	switch t, known := spark.TypeOf(field.Type); {
	case !known || t.Kind == spark.String:
		return quotedText(sandbox.Text(field.Default))
	case t.Kind == spark.Binary:
		return "X" + quotedText(strings.ToUpper(sandbox.Text(field.Default)))
	default:
		return fmt.Sprintf(cmp.Or(literalForms[t.Kind], "%s"), t.Show(t.Read(field.Default)))
	}
}

func typeText(field sandbox.Field) string {
	if field.Fields == nil {
		return strings.ToUpper(sparkType(field))
	}
	var parts []string
	for _, child := range field.Children() {
		if field.IsCollection() {
			parts = append(parts, typeText(child))
		} else {
			parts = append(parts, quotedName(child.Name)+": "+declaration(child))
		}
	}
	return strings.ToUpper(strings.Replace(string(field.Type.Family()), "list", "array", 1)) + "<" + sandbox.List(parts) + ">"
}

// sparkType falls back on Iceberg's name for a type that Spark lacks.
func sparkType(field sandbox.Field) string {
	if t, known := spark.TypeOf(field.Type); known {
		return t.String()
	}
	return string(field.Type)
}

func (t table) partitionTexts() (texts []string) {
	for _, field := range t.Spec().Fields {
		if field.Transform != "void" {
			texts = append(texts, t.transformText(field.Transform, field.SourceID))
		}
	}
	return texts
}

func (t table) transformText(transform sandbox.Transform, source int) string {
	path, _, _ := t.State.Schema.ByID(source)
	switch name, n := transform.Parts(); {
	case transform == "" || transform == sandbox.Identity:
		return quotedName(path...)
	case n > 0:
		return fmt.Sprintf("%s(%d, %s)", name, n, quotedName(path...))
	default:
		return fmt.Sprintf("%ss(%s)", name, quotedName(path...))
	}
}

var bareName = regexp.MustCompile(`^[a-zA-Z_]\w*$`)

func quotedName(parts ...string) string {
	parts = slices.Clone(parts)
	for i, part := range parts {
		if !bareName.MatchString(part) {
			parts[i] = "`" + strings.ReplaceAll(part, "`", "``") + "`"
		}
	}
	return strings.Join(parts, ".")
}

func quotedText(text string) string { return "'" + strings.ReplaceAll(text, "'", `\'`) + "'" }
