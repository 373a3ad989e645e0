package spark

import (
	"crypto/md5"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"tempano/sandbox"
)

func init() {
	define("upper ucase", "string", returns(String, fn1(func(text string) string { return cases.Upper(language.Und).String(text) })))
	define("lower lcase", "string", returns(String, fn1(lower)))
	define("initcap", "string", returns(String, fn1(capitalize)))
	define("length len char_length character_length", "string", returns(Int, fn1(utf8.RuneCountInString)))
	define("substr substring", "string,int,int=2147483647", returns(String, fn3(substring)))
	define("left", "string,int", returns(String, fn2(func(text string, n int64) string { return substring(text, 1, n) })))
	define("right", "string,int", returns(String, fn2(func(text string, n int64) string { return substring(text, -n, n) })))
	define("trim", "string,string?", trimming(strings.Trim))
	define("ltrim", "string,string?", trimming(strings.TrimLeft))
	define("rtrim", "string,string?", trimming(strings.TrimRight))
	define("lpad", "string,int,string= ", padding(func(text, pad string) string { return pad + text }))
	define("rpad", "string,int,string= ", padding(func(text, pad string) string { return text + pad }))
	define("repeat", "string,int", returns(String, fn2(repeat)))
	define("replace", "string,string,string=", returns(String, fn3(replace)))
	define("translate", "string,string,string", returns(String, fn3(translate)))
	define("contains", "string,string", returns(Boolean, fn2(strings.Contains)))
	define("startswith", "string,string", returns(Boolean, fn2(strings.HasPrefix)))
	define("endswith", "string,string", returns(Boolean, fn2(strings.HasSuffix)))
	define("instr", "string,string", returns(Int, fn2(func(text, part string) any { return locate([]any{part, text, int64(1)}) })))
	define("locate position", "string,string,int=1", withNulls(returns(Int, locate)))
	define("ascii", "string", returns(Int, fn1(func(text string) int { return int([]rune(text + "\x00")[0]) })))
	define("split_part", "string,string,int", returns(String, fn3(splitPart)))
	define("md5", "binary", returns(String, fn1(func(bytes string) string { return fmt.Sprintf("%x", md5.Sum([]byte(bytes))) })))
	define("reverse", "any", bindReverse)
	define("concat ||", "any*", bindConcat)
	define("concat_ws", "string,any*", withNulls(bindConcatWith))
}

func lower(text string) string { return cases.Lower(language.Und).String(text) }

func capitalize(text string) string {
	words, title := strings.Split(lower(text), " "), cases.Title(language.Und)
	for i, word := range words {
		_, width := utf8.DecodeRuneInString(word)
		words[i] = title.String(word[:width]) + word[width:]
	}
	return strings.Join(words, " ")
}

// substring counts from 1, or back from the end.
func substring(text string, from, count int64) string {
	runes := []rune(text)
	length := int64(len(runes))
	if from > 0 {
		from--
	} else if from < 0 {
		from += length
	}
	start := min(max(from, 0), length)
	return string(runes[start:min(max(from+count, start), length)])
}

// trimming takes a text, or the characters to remove and then a text.
func trimming(trim func(text, characters string) string) binding {
	return returns(String, func(args []any) any {
		if len(args) == 1 {
			return trim(args[0].(string), " ")
		}
		if len(args[0].(string))*len(args[1].(string)) > mostSearching {
			return tooLarge()
		}
		return trim(args[1].(string), args[0].(string))
	})
}

func padding(join func(text, pad string) string) binding {
	return returns(String, fn3(func(text string, length int64, pad string) any {
		missing := length - int64(utf8.RuneCountInString(text))
		switch {
		case missing <= 0 || pad == "":
			return substring(text, 1, length)
		case missing > MaxValueBytes:
			return tooLarge()
		}
		return join(text, substring(strings.Repeat(pad, 1+int(missing)/utf8.RuneCountInString(pad)), 1, missing))
	}))
}

func repeat(text string, times int64) any {
	if int64(len(text))*times > MaxValueBytes {
		return tooLarge()
	}
	return strings.Repeat(text, int(max(times, 0)))
}

func replace(text, old, replacement string) any {
	if old == "" {
		return text
	}
	return join(strings.Split(text, old), replacement)
}

func join(parts []string, separator string) any {
	if (len(parts)-1)*len(separator) > MaxValueBytes {
		return tooLarge()
	}
	return strings.Join(parts, separator)
}

func translate(text, from, to string) string {
	replacements, targets := map[rune]rune{}, []rune(to)
	for i, r := range slices.Backward([]rune(from)) {
		if replacements[r] = -1; i < len(targets) {
			replacements[r] = targets[i]
		}
	}
	return strings.Map(func(r rune) rune {
		if replacement, listed := replacements[r]; listed {
			return replacement
		}
		return r
	}, text)
}

// locate takes a part, a text and where to start.
func locate(args []any) any {
	from, _ := args[2].(int64)
	switch {
	case args[2] != nil && slices.ContainsFunc(args, isNull):
		return nil
	case from < 1:
		return 0
	case args[0] == "":
		return 1
	}
	before, _, found := strings.Cut(substring(args[1].(string), from, 1<<31), args[0].(string))
	if !found {
		return 0
	}
	return int(from) + utf8.RuneCountInString(before)
}

func splitPart(text, separator string, n int64) any {
	parts := []string{text}
	if separator != "" {
		parts = strings.Split(text, separator)
	}
	if n == 0 {
		return badArgument("split_part", n)
	}
	part, _ := counted(parts, n)
	return part
}

// counted returns an item by its place, from 1 or back from -1.
func counted[T any](items []T, n int64) (item T, found bool) {
	if n < 0 {
		n += int64(len(items)) + 1
	}
	if n < 1 || n > int64(len(items)) {
		return item, false
	}
	return items[n-1], true
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

// asText makes some parameters strings.
func asText(params []Type) *sandbox.Refusal {
	for i, param := range params {
		if !passable(param.Kind, String) {
			return errMismatch
		}
		params[i] = String.Type()
	}
	return nil
}

func bindReverse(f *Function, args []Arg) *sandbox.Refusal {
	if f.Result, f.compute = args[0].Type, fn1(reversed[any]); f.Result.Kind == Array {
		return nil
	}
	f.Result, f.compute = String.Type(), fn1(func(text string) string { return string(reversed([]rune(text))) })
	return asText(f.Params)
}

func bindConcat(f *Function, args []Arg) (refusal *sandbox.Refusal) {
	if len(args) == 0 || slices.ContainsFunc(args, func(a Arg) bool { return a.Type.Kind != Array }) {
		f.Result, f.compute = String.Type(), func(args []any) any { return join(texts(args), "") }
		return asText(f.Params)
	}
	f.compute = func(args []any) any { return slices.Concat(each(args, func(v any) []any { return v.([]any) })...) }
	f.Result, refusal = unify(f.Params, true)
	return refusal
}

// texts flattens strings and arrays of them, without their nulls.
func texts(values []any) (all []string) {
	for _, v := range values {
		switch v := v.(type) {
		case string:
			all = append(all, v)
		case []any:
			all = append(all, texts(v)...)
		}
	}
	return all
}

func bindConcatWith(f *Function, args []Arg) *sandbox.Refusal {
	for i, arg := range args {
		if arg.Type.Kind == Array && passable(arg.Type.inner().Kind, String) {
			f.Params[i] = arrayOf(String.Type())
		} else if refusal := asText(f.Params[i : i+1]); refusal != nil {
			return refusal
		}
	}
	return returns(String, func(args []any) any {
		if args[0] == nil {
			return nil
		}
		return join(texts(args[1:]), args[0].(string))
	})(f, args)
}
