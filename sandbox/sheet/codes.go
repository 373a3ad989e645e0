package sheet

import (
	"slices"

	"tempano/sandbox"
)

// Refusals that a second reading can settle through Options.
const (
	// These two have a cell's "row", "name" and "value", and its two readings:
	// "day_first" and "month_first", or "comma" and "point".
	AmbiguousDate   sandbox.Code = "ambiguous_date"
	AmbiguousNumber sandbox.Code = "ambiguous_number"

	AmbiguousPercent sandbox.Code = "ambiguous_percent"
	ShortYear        sandbox.Code = "short_year"
	LeadingZero      sandbox.Code = "leading_zero"
	// AmbiguousEncoding has a word of the file in each of LegacyEncodings, by its name.
	AmbiguousEncoding sandbox.Code = "ambiguous_encoding"
	// AmbiguousHeader has the numbers of the first "row" and of the likelier "header".
	AmbiguousHeader sandbox.Code = "ambiguous_header"
	HeaderIsData    sandbox.Code = "header_is_data"
	RowAboveHeader  sandbox.Code = "row_above_header"
	TotalRow        sandbox.Code = "total_row"
	// ExtraCell has "row_names" if Options.RowNames could settle it.
	ExtraCell sandbox.Code = "extra_cell"
)

// NoHeaderFound refuses a file in which no row names a known column.
const NoHeaderFound sandbox.Code = "no_header"

const (
	notText         sandbox.Code = "not_text"
	parquetFile     sandbox.Code = "parquet_file"
	workbook        sandbox.Code = "workbook"
	needsOffset     sandbox.Code = "needs_offset"
	badCell         sandbox.Code = "bad_cell"
	unknownEncoding sandbox.Code = "unknown_encoding"
	wrongEncoding   sandbox.Code = "wrong_encoding"
	mixedCurrencies sandbox.Code = "mixed_currencies"
	unclosedQuote   sandbox.Code = "unclosed_quote"
	emptyHeader     sandbox.Code = "empty_header"
	unknownHeader   sandbox.Code = "unknown_header"
	repeatedHeader  sandbox.Code = "repeated_header"
	missingHeader   sandbox.Code = "missing_header"
	secondHeader    sandbox.Code = "second_header"
	mixedDelimiters sandbox.Code = "mixed_delimiters"
	splitNumber     sandbox.Code = "split_number"
	badNumber       sandbox.Code = "bad_number"
	badDate         sandbox.Code = "bad_date"
	badBoolean      sandbox.Code = "bad_boolean"
	mixedDates      sandbox.Code = "mixed_dates"
	mixedNumbers    sandbox.Code = "mixed_numbers"
)

// NamesOtherColumns reports whether Parse refused a file for having headers that
// are not the table's. Propose reads such a file.
func NamesOtherColumns(r *sandbox.Refusal) bool {
	return r != nil && (r.Code == NoHeaderFound || r.Code == unknownHeader)
}

// OfAnotherTable reports whether a file was refused for lacking the table's columns.
func OfAnotherTable(r *sandbox.Refusal) bool {
	return r != nil && (r.Code == NoHeaderFound || r.Code == missingHeader)
}

// Unreadable reports whether a file was refused for a reason that holds for any table.
func Unreadable(r *sandbox.Refusal) bool {
	return r != nil && slices.Contains([]sandbox.Code{notText, parquetFile, workbook, sandbox.NoRows, sandbox.TooManyRows}, r.Code)
}
