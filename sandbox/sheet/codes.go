package sheet

import (
	"slices"

	"tempano/sandbox"
)

// Questions, which a second Read answers through Options. Their arguments are
// "row", "name", "value", and the value's two readings: "day_first" and
// "month_first", or "comma" and "point".
const (
	AmbiguousDate   sandbox.Code = "ambiguous_date"
	AmbiguousNumber sandbox.Code = "ambiguous_number"
)

const (
	notText         sandbox.Code = "not_text"
	parquetFile     sandbox.Code = "parquet_file"
	workbook        sandbox.Code = "workbook"
	headerIsData    sandbox.Code = "header_is_data"
	needsOffset     sandbox.Code = "needs_offset"
	badCell         sandbox.Code = "bad_cell"
	unknownEncoding sandbox.Code = "unknown_encoding"
	wrongEncoding   sandbox.Code = "wrong_encoding"
	mixedCurrencies sandbox.Code = "mixed_currencies"
	unclosedQuote   sandbox.Code = "unclosed_quote"
	noHeader        sandbox.Code = "no_header"
	unknownHeader   sandbox.Code = "unknown_header"
	repeatedHeader  sandbox.Code = "repeated_header"
	missingHeader   sandbox.Code = "missing_header"
	rowAboveHeader  sandbox.Code = "row_above_header"
	secondHeader    sandbox.Code = "second_header"
	extraCell       sandbox.Code = "extra_cell"
	mixedDelimiters sandbox.Code = "mixed_delimiters"
	splitNumber     sandbox.Code = "split_number"
	totalRow        sandbox.Code = "total_row"
	badNumber       sandbox.Code = "bad_number"
	badDate         sandbox.Code = "bad_date"
	badBoolean      sandbox.Code = "bad_boolean"
	shortYear       sandbox.Code = "short_year"
	mixedDates      sandbox.Code = "mixed_dates"
	mixedNumbers    sandbox.Code = "mixed_numbers"
)

// NamesOtherColumns reports whether Parse refused a file for having headers that
// are not the table's. Propose reads such a file.
func NamesOtherColumns(r *sandbox.Refusal) bool {
	return r != nil && (r.Code == noHeader || r.Code == unknownHeader)
}

// OfAnotherTable reports whether a file was refused for lacking the table's columns.
func OfAnotherTable(r *sandbox.Refusal) bool {
	return r != nil && (r.Code == noHeader || r.Code == missingHeader)
}

// Unreadable reports whether a file was refused for a reason that holds for any table.
func Unreadable(r *sandbox.Refusal) bool {
	return r != nil && slices.Contains([]sandbox.Code{notText, parquetFile, workbook, sandbox.NoRows, sandbox.TooManyRows}, r.Code)
}
