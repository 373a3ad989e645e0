package syntax

import (
	"slices"
	"strings"
)

// lookalikes pairs what a keyboard, a word processor or another language puts in a text with what was meant.
var lookalikes = [][2]string{
	{"´", "'"}, {"«", "'"}, {"»", "'"}, {"—", "--"}, {"–", "-"}, {"−", "-"}, {"#", "--"}, {"//", "--"},
	{"≠", "<>"}, {"≤", "<="}, {"≥", ">="}, {"=>", ">="}, {"=<", "<="}, {"&&", "AND"}, {"×", "*"},
}

// unexpected explains why the next token cannot be there.
func (p *parser) unexpected() *Error {
	p.enterLongestPhrase()
	t, before := p.peek(0), p.peek(-1)
	found, _, _ := strings.Cut(p.text[t.start:t.end], "\n")
	switch {
	case t.kind == unclosedToken:
		return t.Refuse(Unclosed, "opening", t.text)
	case before.key == "," && (t.kind == endToken || t.key == ")" || t.key == ";" || reserved[t.key]):
		return before.Refuse(TrailingComma)
	case before.kind == stringToken && before.end == t.start && (t.kind == wordToken || t.kind == numberToken):
		return t.Refuse(EarlyQuote, "found", found)
	case t.key == "$" && before.end == t.start && p.peek(1).kind == wordToken:
		return t.Refuse(OtherDialect, "found", before.text+"$"+p.peek(1).text, "spark", before.text+"."+p.peek(1).text)
	}
	for _, pair := range lookalikes {
		// The first half of a pair of symbols may have been taken for an operator.
		for _, first := range []token{before, t} {
			if strings.HasPrefix(p.text[first.start:], pair[0]) && first.start+len(pair[0]) > t.start {
				return first.Refuse(Unexpected, "found", pair[0], "suggestion", pair[1])
			}
		}
	}
	if keyword := misspelled(t, p.wanted); keyword != "" {
		return t.Refuse(Unexpected, "found", found, "suggestion", keyword)
	}
	// A misspelled keyword is often taken for an alias, so that the error shows one token later.
	if keyword := misspelled(before, p.wantedBefore); keyword != "" {
		return before.Refuse(Unexpected, "found", before.text, "suggestion", keyword)
	}
	const mostProposed = 8
	var expected string
	if wanted := slices.Compact(p.wanted); len(wanted) <= mostProposed && !slices.Contains(wanted, anyName) {
		expected = strings.Join(wanted, " · ")
	}
	if t.kind == endToken || t.key == ";" {
		return t.Refuse(Unfinished, "after", p.text[before.start:before.end], "expected", expected)
	}
	return t.Refuse(Unexpected, "found", found, "expected", expected)
}

// anyName is wanted where a name or a value could come, which no list of keywords describes.
const anyName = "…"

// enterLongestPhrase moves past the start of any wanted phrase, so that GROUP city is an error at city.
func (p *parser) enterLongestPhrase() {
	longest, rest := 0, []string(nil)
	for _, phrase := range p.wanted {
		switch count, missing := p.matching(phrase); {
		case count > longest:
			longest, rest = count, []string{missing}
		case count == longest:
			rest = append(rest, missing)
		}
	}
	if longest > 0 {
		p.next, p.wanted, p.wantedBefore = p.next+longest, rest, nil
	}
}

func misspelled(t token, wanted []string) string {
	keywords := make([]string, len(wanted))
	for i, phrase := range wanted {
		keywords[i], _, _ = strings.Cut(phrase, " ")
	}
	if t.kind != wordToken || slices.Contains(keywords, t.key) || reserved[t.key] {
		return ""
	}
	return Nearest(t.text, keywords)
}
