// Package i18n is the catalog of interface strings: a folder for each language,
// holding flat YAML files in go-i18n's format.
package i18n

import (
	"embed"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"tempano/sandbox"
)

//go:embed es en
var files embed.FS

// Default is the language of a student who has not chosen one.
const Default = "es"

// Languages lists the languages of the interface.
func Languages() []string { return []string{Default, "en"} }

// In a catalog, `backticks` set code apart. They become these private-use runes
// on loading, so that a backtick in a student's text stays a backtick.
const codeOpen, codeClose = "\uE000", "\uE001"

var (
	withoutMarks = strings.NewReplacer(codeOpen, "\uFFFD", codeClose, "\uFFFD")
	marksToHTML  = strings.NewReplacer(codeOpen, "<code>", codeClose, "</code>")
	marksToText  = strings.NewReplacer(codeOpen, "", codeClose, "")
)

// Message is translated text, in which some parts may be code.
type Message string

// String returns the message as plain text.
func (m Message) String() string { return marksToText.Replace(string(m)) }

// HTML returns the message escaped, with its code in <code> elements.
func (m Message) HTML() string { return marksToHTML.Replace(html.EscapeString(string(m))) }

var anyTag = regexp.MustCompile(`<[^>]*>`)

// FromHTML makes a message of rendered Markdown, keeping only its text and its code.
func FromHTML(markup string) Message {
	marked := strings.NewReplacer("<code>", codeOpen, "</code>", codeClose).Replace(withoutMarks.Replace(markup))
	return Message(html.UnescapeString(anyTag.ReplaceAllString(marked, "")))
}

// Translator gives the messages of one language.
type Translator struct {
	language  string
	localizer *goi18n.Localizer
	numbers   *message.Printer
	// fixed holds the messages without arguments, which are most of a page.
	fixed map[string]Message
	ids   map[string]bool
}

var translators = sync.OnceValue(func() map[string]*Translator {
	all := map[string]*Translator{}
	for _, lang := range Languages() {
		translator, err := load(lang)
		if err != nil {
			panic(err) // the catalog is embedded, and a test loads it
		}
		all[lang] = translator
	}
	return all
})

// For returns the translator of a language, or the default one.
func For(lang string) *Translator {
	if translator, known := translators()[lang]; known {
		return translator
	}
	return translators()[Default]
}

func load(lang string) (*Translator, error) {
	tag := language.Make(lang)
	bundle := goi18n.NewBundle(tag)
	t := &Translator{language: lang, numbers: message.NewPrinter(tag), fixed: map[string]Message{}, ids: map[string]bool{}}
	names, err := fs.Glob(files, lang+"/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		messages, err := parse(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, m := range messages {
			t.ids[m.ID] = true
			if m.One == "" && !strings.Contains(m.Other, "{{") {
				t.fixed[m.ID] = Message(m.Other)
			}
		}
		if err := bundle.AddMessages(tag, messages...); err != nil {
			return nil, err
		}
	}
	t.localizer = goi18n.NewLocalizer(bundle, lang)
	return t, nil
}

func parse(name string) ([]*goi18n.Message, error) {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	file, err := goi18n.ParseMessageFileBytes(data, path.Dir(name)+".yaml", map[string]goi18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
	if err != nil {
		return nil, err
	}
	for _, m := range file.Messages {
		m.One, m.Other = markCode(m.One), markCode(m.Other)
		m.Many = m.Other // Spanish has this form for millions
	}
	return file.Messages, nil
}

func markCode(text string) string {
	for strings.Count(text, "`") >= 2 {
		text = strings.Replace(strings.Replace(text, "`", codeOpen, 1), "`", codeClose, 1)
	}
	return text
}

// Language returns the language's code.
func (t *Translator) Language() string { return t.language }

// Has reports whether the catalog has a message.
func (t *Translator) Has(id string) bool { return t.ids[id] }

// Text is Message as plain text.
func (t *Translator) Text(id string, args ...any) string { return t.Message(id, args...).String() }

// Lookup is Text without arguments, for packages that take a function.
func (t *Translator) Lookup(id string) string { return t.Text(id) }

// Message fills in a message from alternating argument names and values. An int
// named "n" chooses the plural form. An unknown id comes back in ⟦brackets⟧,
// which the tests look for on every page.
func (t *Translator) Message(id string, args ...any) Message {
	if fixed, ok := t.fixed[id]; ok {
		return fixed
	}
	data := make(map[string]string, len(args)/2)
	config := goi18n.LocalizeConfig{MessageID: id, TemplateData: data}
	for pair := range slices.Chunk(args, 2) {
		name := fmt.Sprint(pair[0])
		switch value := pair[1].(type) {
		case Message:
			data[name] = string(value)
		case int:
			data[name] = t.Number(int64(value))
			if name == "n" {
				config.PluralCount = value
			}
		default:
			data[name] = withoutMarks.Replace(fmt.Sprint(value))
		}
	}
	// With a count, a message that has one form is returned along with an error.
	text, _ := t.localizer.Localize(&config)
	if text == "" {
		return Message("⟦" + id + "⟧")
	}
	return Message(text)
}

// MessageWith is Message with its arguments in a map.
func (t *Translator) MessageWith(id string, args map[string]string) Message {
	pairs := make([]any, 0, 2*len(args))
	for name, value := range args {
		pairs = append(pairs, name, value)
	}
	return t.Message(id, pairs...)
}

// Number writes a whole number. Spanish-speaking countries disagree on the
// thousands separator, so there it is a narrow space, which none misreads.
func (t *Translator) Number(n int64) string {
	if n > -10_000 && n < 10_000 {
		return strconv.FormatInt(n, 10)
	}
	return strings.ReplaceAll(t.numbers.Sprint(n), ".", "\u202F")
}

// Rows writes a state's count of rows.
func (t *Translator) Rows(count int) string {
	if count == sandbox.Uncounted {
		return t.Text("observe.uncounted")
	}
	return t.Text("count.rows", "n", count)
}

// Gap says what could not be read, and why.
func (t *Translator) Gap(gap sandbox.Gap) Message {
	const longest = 300
	return t.Message("gap."+string(gap.Reason), "name", sandbox.Clip(strings.ToValidUTF8(gap.Name, "?"), longest), "detail", sandbox.Clip(gap.Detail, longest))
}

// Bytes writes an exact size.
func (t *Translator) Bytes(n int64) string { return t.Number(n) + "\u00A0B" }

// Clock writes a time of day, in UTC because the student's zone is unknown.
func Clock(at time.Time) string { return at.UTC().Format("15:04:05") + "\u00A0UTC" }
