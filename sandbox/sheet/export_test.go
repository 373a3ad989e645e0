package sheet

import "tempano/sandbox"

// Codes lists this package's own refusals. Read also refuses with sandbox's
// NoRows, TooManyRows and MissingRequired.
func Codes() []sandbox.Code {
	return []sandbox.Code{
		AmbiguousDate, AmbiguousNumber, notText, unclosedQuote, noHeader, unknownHeader, repeatedHeader,
		missingHeader, rowAboveHeader, secondHeader, extraCell, mixedDelimiters, splitNumber, totalRow,
		badNumber, badDate, badBoolean, shortYear, mixedDates, mixedNumbers, unknownEncoding, wrongEncoding, mixedCurrencies,
		parquetFile, workbook, badCell,
	}
}
