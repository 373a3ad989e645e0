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

// Choice is what an author has picked to embed.
type Choice struct {
	// Root is the playground's absolute URL, with no slash at its end.
	Root string
	// Lesson is nil for the lab, and Item is empty for a whole lesson.
	Lesson *lessons.Lesson
	Item   string
	// Step is set when the item has code, and Output is what that printed once.
	Step   *lessons.Step
	Output string

	View, Language, Theme, Format string
}

// Region returns the snippet and the preview.
func (c Choice) Region() ui.Region { return ui.Region{ID: "embedder-result", Content: c.result()} }

func (c Choice) lessonID() string {
	if c.Lesson == nil {
		return LabID
	}
	return c.Lesson.ID
}

func (c Choice) content() string { return path.Join(c.lessonID(), c.Item) }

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
		return i18n.For(c.Language).Text("site.lab"), paths.Lab
	case c.Item == "":
		return c.Lesson.Text(c.Language).Title.Plain(), paths.Lesson(c.Lesson.ID)
	}
	return c.Lesson.Text(c.Language).Sections[c.Item].Title.Plain(), paths.Lesson(c.Lesson.ID) + "#" + paths.Anchor(c.Item)
}

func (c Choice) snippet() string {
	switch c.Format {
	case "iframe":
		title, _ := c.titleAndPage()
		return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="640" loading="lazy"></iframe>`,
			html.EscapeString(c.Root+c.framePath()), html.EscapeString(title))
	case "mdx":
		return c.element(mdxText)
	}
	return fmt.Sprintf("<script async src=\"%s\"></script>\n%s", html.EscapeString(c.Root+paths.EmbedScript), c.element(htmlText))
}

// element is the custom element, with what a reader sees if it cannot load.
func (c Choice) element(text func(string) string) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<tempano-lesson lesson="%s"`, c.lessonID())
	if c.Item != "" {
		fmt.Fprintf(&b, ` step="%s"`, c.Item)
	}
	for options := c.options(); len(options) > 0; options = options[2:] {
		fmt.Fprintf(&b, ` %s="%s"`, options[0], options[1])
	}
	b.WriteString(">\n")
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

// htmlText has no blank line, which would end the HTML in a Markdown file.
var htmlText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\n\n\n", "&#10;&#10;\n", "\n\n", "&#10;\n").Replace

// mdxText is a string expression, in which braces and indentation mean nothing
// to MDX.
func mdxText(text string) string {
	quoted, _ := json.Marshal(text) // never fails for a string
	return "{" + string(quoted) + "}"
}
