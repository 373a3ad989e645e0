package sheet

import "tempano/sandbox"

// Codes lists the refusals that Parse gives and the rest of sandbox does not.
func Codes() []sandbox.Code {
	return []sandbox.Code{
		AmbiguousDate, AmbiguousNumber, AmbiguousPercent, notText, unclosedQuote, NoHeaderFound, unknownHeader, repeatedHeader,
		missingHeader, RowAboveHeader, secondHeader, ExtraCell, mixedDelimiters, splitNumber, TotalRow, LeadingZero,
		badNumber, badDate, badBoolean, ShortYear, mixedDates, mixedNumbers, unknownEncoding, wrongEncoding, mixedCurrencies,
		parquetFile, workbook, badCell, AmbiguousEncoding,
	}
}
