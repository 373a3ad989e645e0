package lessons_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"tempano/lessons"
)

const (
	svg = `<?xml version="1.0" encoding="ISO-8859-1"?><svg xmlns="http://www.w3.org/2000/svg"/>`
	png = "\x89PNG\r\n\x1a\n\xff\r\n"
)

// illustrated is a lesson that begins with a passage, whose prose is on line 5 of en.md.
func illustrated(prose string, files ...string) fstest.MapFS {
	folder := fstest.MapFS{
		"a/lesson.yaml": {Data: []byte("version: 1\nsteps:\n  - id: look\n  - id: make\n    ops: [{op: create_table, table: a.b, columns: [{name: c, type: int}]}]\n")},
		"a/en.md":       {Data: []byte("# Title\n\n## Look {#look}\n\n" + prose + "\n\n## Make {#make}\n")},
	}
	for i := 0; i < len(files); i += 2 {
		folder["a/"+files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return folder
}

func TestMistakesInAFoldersImagesKeepALessonFromLoading(t *testing.T) {
	for want, folder := range map[string]fstest.MapFS{
		"a/en.md:6: the image has no alt text":               illustrated("See\n![ ](x.png)", "x.png", png),
		"a/my photo.png: the prose does not show this image": illustrated("![A photo](my photo.png)", "my photo.png", png),
		"a/x.png: this is not a PNG":                         illustrated("![A](x.png)", "x.png", "<script>alert(1)</script>"),
		"a/x.svg: a browser cannot show this":                illustrated("![A](x.svg)", "x.svg", "<svg></svg>"),
		"a/x.png: the image has 500011 bytes":                illustrated("![A](x.png)", "x.png", png+strings.Repeat(" ", lessons.MaxImageBytes)),
		"a/x.bmp:1: nothing uses this file":                  illustrated("![A](x.bmp)", "x.bmp", "BM"),
		`a/en.md:3: "look" has neither ops nor prose`:        illustrated(""),
		`"look" (lesson.yaml:3) has no section`:              illustrated("", "en.md", "# Title\n## Make {#make}\n"),
		`unknown part "question"`:                            illustrated("Text\n### question\nWhy?"),
		"the lesson has nothing to do":                       illustrated("Text", "lesson.yaml", "version: 1\nsteps: [id: look]"),
		`"ops" is missing`:                                   illustrated("Text", "lesson.yaml", "version: 1\nsteps: [{id: look, print: [rows]}]"),
	} {
		if module, problems := lessons.Load(folder); module != nil || !strings.Contains(problems.Error(), want) {
			t.Errorf("want %q, got:\n%v", want, problems)
		}
	}
}

// Earlier releases loaded all of these.
func TestFiguresThatCannotBeShownLoadAndFailTheCheck(t *testing.T) {
	for prose, want := range map[string]string{
		"![A](x.png)":                                `a/en.md:5: there is no image "x.png"`,
		"![A](https://example.com/x.png)":            "is not in the lesson's folder",
		"![A](../b/x.png)":                           "is not in the lesson's folder",
		"![](data:image/png;base64,AAAA)":            "a/en.md:5: the image has no alt text",
		"```mermaid\nsequenceDiagram\n```":           "a/en.md:5: only Mermaid's flowcharts are drawn",
		"```mermaid\ngraph TB\nsubgraph a\nb\n```":   "`subgraph` and `end` lines do not match",
		"```mermaid\ngraph TB;subgraph a;b;end\n```": "",
		"```\n![](x.png)\n```":                       "",
	} {
		got := load(t, illustrated(prose))[0].CheckFigures().Error()
		if !strings.Contains(got, want) || (want == "") != (got == "") {
			t.Errorf("%q: want %q, got %q", prose, want, got)
		}
	}
}

func TestAnImageIsFoundHoweverItIsWrittenAndSurvivesFreezing(t *testing.T) {
	// A Mac saves the accent as a letter and a mark.
	lesson := load(t, illustrated("![A](./mi%20árbol.PNG) ![B](<mi árbol.PNG>) ![C](x.svg)", "mi a\u0301rbol.PNG", png, "x.svg", svg))[0]
	if plain := load(t, illustrated("Text"))[0]; plain.Revision != lesson.Revision {
		t.Error("images changed the revision")
	}
	frozen, _ := lesson.Freeze()
	thawed, err := lessons.Thaw(frozen)
	if err != nil {
		t.Fatal(err)
	}
	html := string(thawed.Text("en").Sections["look"].Body.WithImagesUnder("/base"))
	var got string
	for _, rest := range strings.Split(html, `src="/base/a/`+lesson.Revision+"/")[1:] {
		name, _, _ := strings.Cut(rest, `"`)
		image, _ := thawed.Image(name)
		got += image.ContentType + string(image.Data)
	}
	if got != "image/png"+png+"image/png"+png+"image/svg+xml"+svg {
		t.Errorf("the images of %s are %q", html, got)
	}
}

func TestOnlyFlowchartsAreCutOutOfTheProse(t *testing.T) {
	const source = "---\ntitle: T\n---\n%% a comment\nflowchart LR\n  accDescr {\n A leads\n to B. }\n  a[\"<b>\"] --> b"
	body := load(t, illustrated("```mermaid\npie\n```\n\n```mermaid\n"+source+"\n```\n\nEnd"))[0].Text("en").Sections["look"].Body
	before, chart, after, found := body.CutFlowchart()
	if !found || !strings.Contains(string(before), "pie") || after != "\n<p>End</p>" || chart != (lessons.Flowchart{Source: source, Description: "A leads to B."}) {
		t.Errorf("got %q, %+v, %q", before, chart, after)
	}
}
