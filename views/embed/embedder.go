package embed

import (
	"encoding/json"
	"fmt"
	"html"
	"path"
	"strings"

	"tempano/lessons"
	"tempano/views/i18n"
	"tempano/views/paths"
	"tempano/views/ui"
)

// Views lists what a step's frame can show; the first is the default.
func Views() []string { return []string{"full", DiagramView} }

// SnippetFormats lists the kinds of snippet; the first is the default.
func SnippetFormats() []string { return []string{"html", "mdx", "iframe"} }

// What can be embedded beside lessons and the lab.
const (
	labEditor = LabID + "/code"
	ownBlock  = "_code"
	allBlocks = "_code/all"
)

// Others lists what can be embedded that is not of a lesson.
func Others() []string { return []string{LabID, labEditor, ownBlock, allBlocks} }

var otherTitles = map[string]string{
	LabID: "site.lab", labEditor: "embedder.lab_editor", ownBlock: "embedder.own_block", allBlocks: "embedder.all_blocks",
}

// Choice is what an author has picked to embed.
type Choice struct {
	// Root is the playground's absolute URL, with no slash at its end.
	Root string
	// Either Lesson is set, or Other is one of Others. Item is empty for a whole lesson.
	Lesson      *lessons.Lesson
	Item, Other string
	// Step is set when the item has code, and Output is what that printed once.
	Step   *lessons.Step
	Output string

	View, Language, Theme, Format string
}

// Region returns the snippet and the preview.
func (c Choice) Region() ui.Region { return ui.Region{ID: "embedder-result", Content: c.result()} }

func (c Choice) content() string {
	if c.Lesson == nil {
		return c.Other
	}
	return path.Join(c.Lesson.ID, c.Item)
}

// options are the frame's query keys and values, which are the element's
// attributes too. Defaults are left out.
func (c Choice) options() (options []any) {
	if c.View == DiagramView && c.Lesson != nil {
		options = append(options, "view", c.View)
	}
	if c.Language != i18n.Default {
		options = append(options, "lang", c.Language)
	}
	if c.Theme != Themes()[0] {
		options = append(options, "theme", c.Theme)
	}
	return options
}

func (c Choice) framePath() string {
	return paths.WithQuery(paths.Embed+"/"+c.content(), c.options()...)
}

func (c Choice) titleAndPage() (title, page string) {
	switch {
	case c.Lesson == nil:
		return i18n.For(c.Language).Text(otherTitles[c.Other]), "/" + c.Other
	case c.Item == "":
		return c.Lesson.Text(c.Language).Title.Plain(), paths.Lesson(c.Lesson.ID)
	}
	return c.Lesson.Text(c.Language).Sections[c.Item].Title.Plain(), paths.Lesson(c.Lesson.ID) + "#" + paths.Anchor(c.Item)
}

// format is the one that was chosen, if it can hold the content.
func (c Choice) format() string {
	if c.Other == allBlocks || (c.Other == ownBlock && c.Format == "iframe") {
		return "html"
	}
	return c.Format
}

// about names the message that says how to use the snippet.
func (c Choice) about() string {
	if c.isBlock() {
		return otherTitles[c.Other] + "_about"
	}
	return "embedder.about_" + c.Format
}

func (c Choice) isBlock() bool { return c.Other == ownBlock || c.Other == allBlocks }

// attributes writes the options, each with that prefix to its name.
func (c Choice) attributes(prefix string) (written string) {
	for options := c.options(); len(options) > 0; options = options[2:] {
		written += fmt.Sprintf(` %s%s="%s"`, prefix, options[0], options[1])
	}
	return written
}

func (c Choice) snippet() string {
	script := html.EscapeString(c.Root + paths.EmbedScript)
	if c.Other == allBlocks {
		return fmt.Sprintf(`<script async src="%s" data-selector=".language-python"%s></script>`, script, c.attributes("data-"))
	}
	switch c.format() {
	case "iframe":
		title, _ := c.titleAndPage()
		return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="640" loading="lazy"></iframe>`,
			html.EscapeString(c.Root+c.framePath()), html.EscapeString(title))
	case "mdx":
		return c.element(mdxText)
	}
	return fmt.Sprintf("<script async src=\"%s\"></script>\n%s", script, c.element(htmlText))
}

// element is the custom element, with what a reader sees if it cannot load.
func (c Choice) element(text func(string) string) string {
	if c.isBlock() {
		return fmt.Sprintf("<tempano-code language=\"python\"%s>\n<pre><code>%s</code></pre>\n</tempano-code>", c.attributes(""), text(sampleBlock))
	}
	var b strings.Builder
	lesson, step, _ := strings.Cut(c.content(), "/")
	fmt.Fprintf(&b, `<tempano-lesson lesson="%s"`, lesson)
	if step != "" {
		fmt.Fprintf(&b, ` step="%s"`, step)
	}
	b.WriteString(c.attributes("") + ">\n")
	t := i18n.For(c.Language)
	if c.Step != nil {
		fmt.Fprintf(&b, "<pre><code>%s</code></pre>\n", text(strings.TrimRight(c.Lesson.Snippet(*c.Step).Code(t.Lookup), "\n")))
	}
	if c.Output != "" {
		fmt.Fprintf(&b, "<p>%s</p>\n<pre><samp>%s</samp></pre>\n", text(t.Text("embedder.sample")), text(strings.TrimRight(c.Output, "\n")))
	}
	title, page := c.titleAndPage()
	link := html.EscapeString(c.Root + paths.WithQuery(page, "lang", c.Language))
	fmt.Fprintf(&b, "<p><a href=\"%s\">%s</a></p>\n</tempano-lesson>", link, text(t.Text("embedder.fallback_link", "title", title)))
	return b.String()
}

// sampleBlock runs on an empty warehouse, and again after that.
const sampleBlock = `import pyarrow as pa
from pyiceberg.catalog import load_catalog

catalog = load_catalog("kiosko", type="sql", uri="sqlite:///kiosko_catalog.db", warehouse="kiosko_warehouse")
catalog.create_namespace_if_not_exists("kiosko")
rows = pa.table({"store_id": ["S01", "S02"], "city": ["Bogota", "Lima"]})
table = catalog.create_table_if_not_exists("kiosko.dim_store", schema=rows.schema)
table.append(rows)
print(table.scan().to_arrow().to_pylist())`

// htmlText has no blank line, which would end the HTML in a Markdown file.
var htmlText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\n\n\n", "&#10;&#10;\n", "\n\n", "&#10;\n").Replace

// mdxText is a string expression, in which braces and indentation mean nothing
// to MDX.
func mdxText(text string) string {
	quoted, _ := json.Marshal(text) // never fails for a string
	return "{" + string(quoted) + "}"
}
