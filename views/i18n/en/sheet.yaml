refusal.ambiguous_date.what: In row {{.row}}, the date `{{.value}}` in `{{.name}}` may begin with the day or with the month, and the others do not say which.
refusal.ambiguous_date.fix: Say which comes first, or write dates like `2024-03-15`.

refusal.ambiguous_number.what: In row {{.row}}, the mark in `{{.value}}` in `{{.name}}` may separate thousands or decimals, and the rest of the column does not say which.
refusal.ambiguous_number.fix: Say whether your decimals use a comma or a point.

refusal.not_text.what: "The file is not text: it may be an Excel workbook, a ZIP or another binary format."
refusal.not_text.fix: Open it in your spreadsheet and save as CSV, or copy the cells and paste them here.

refusal.unclosed_quote.what: In row {{.row}}, the cell that starts with `{{.value}}` opens a quote and does not close it where it ends.
refusal.unclosed_quote.fix: "Close the quote at the end of the cell. If it is part of the text, double it: `\"pipe of 2\"\"\"`."

refusal.no_header.what: No header row with the columns' names was found.
refusal.no_header.fix: "Above the data, put a row with these names, separated by commas, semicolons or tabs: {{.columns}}."

refusal.unknown_header.what: The header “{{.name}}”, in row {{.row}}, is not a column of the table.
refusal.unknown_header.why: Writing rows never changes the schema, so that data would be lost.
refusal.unknown_header.fix: "Add that column to the table first (without any dots in its name), or use only these: {{.columns}}."

refusal.repeated_header.what: The column `{{.name}}` appears more than once in the headers of row {{.row}}.
refusal.repeated_header.fix: Keep only one, or correct the other's name.

refusal.missing_header.what: The headers in row {{.row}} lack `{{.name}}`, which is a required column.
refusal.missing_header.fix: Add it to the file, or make it optional in the table.

refusal.row_above_header.what: Row {{.row}} looks like data, but it is above the headers in row {{.header}}.
refusal.row_above_header.fix: Move it below the headers, or delete it if it is a title.

refusal.second_header.what: Row {{.row}} repeats the headers.
refusal.second_header.fix: "Delete that row: the headers go only once."

refusal.extra_cell.what: In row {{.row}}, `{{.value}}` falls in a column with no header.
refusal.extra_cell.fix: "Give that column a header or delete the cell. If a value contains the separator, put it in quotes: `\"12,50\"`."

refusal.bad_number.what: "In row {{.row}}, `{{.value}}` does not fit `{{.name}}`, of type {{.type}}: it is not a number, or has too many digits or too many decimals."
refusal.bad_number.fix: Write it with no letters and with the same decimal mark as the others, or round it. For a null, leave the cell blank.

refusal.bad_date.what: In row {{.row}}, `{{.value}}` is not a valid date for `{{.name}}`, of type {{.type}}.
refusal.bad_date.fix: "Write it like `2024-03-15` or `15/03/2024`. Only a timestamp takes a time, with no time zone: `2024-03-15 09:30`."

refusal.bad_boolean.what: In row {{.row}}, `{{.value}}` will not do for `{{.name}}`, of type {{.type}}.
refusal.bad_boolean.fix: Write `yes` or `no`, `true` or `false`, `1` or `0`.

refusal.short_year.what: In row {{.row}}, the date `{{.value}}` in `{{.name}}` does not have the full year.
refusal.short_year.fix: Write the year with four digits, as in `15/03/2024`.

refusal.mixed_dates.what: "The column `{{.name}}` mixes day-first and month-first dates: `{{.other}}` in row {{.other_row}} and `{{.value}}` in row {{.row}}."
refusal.mixed_dates.fix: Write them all in the same order, or like `2024-03-15`.

refusal.mixed_numbers.what: "The column `{{.name}}` uses the comma and the point in two ways: `{{.other}}` in row {{.other_row}} and `{{.value}}` in row {{.row}}."
refusal.mixed_numbers.fix: Write all its numbers with the same separators.

refusal.mixed_delimiters.what: "Row {{.row}} seems to use a different separator from the headers: `{{.value}}`."
refusal.mixed_delimiters.fix: Use the same separator in every row.

refusal.split_number.what: Row {{.row}} has more cells than the headers, and `{{.value}}` looks like a number split at its comma.
refusal.split_number.fix: If it is one number, put it in quotes; if it is two, remove the spare commas at the end of the row.

refusal.total_row.what: Row {{.row}} is the total of the rows above, and in the table it would count as more data.
refusal.total_row.fix: Delete that row, or change its label if you want to store it.
refusal.unknown_encoding.what: The encoding `{{.encoding}}` is not known.
refusal.unknown_encoding.fix: "Use an IANA name, such as one of these: {{.known}}."
refusal.wrong_encoding.what: The file has characters that cannot be read as `{{.encoding}}`.
refusal.wrong_encoding.fix: Choose another encoding.
refusal.mixed_currencies.what: "The column `{{.name}}` mixes currencies: `{{.other}}` in row {{.other_row}} and `{{.value}}` in row {{.row}}."
refusal.mixed_currencies.fix: Convert every amount to one of them, or put the currency in another column.
sheet.assumed_encoding: The file does not say its encoding, and was read as Windows-1252. If `{{.example}}` looks wrong, choose another.
sheet.missing_values:
  one: In `{{.column}}`, 1 cell with no value (`{{.example}}`) becomes null.
  other: In `{{.column}}`, {{.n}} cells with no value, such as `{{.example}}`, become null.
sheet.currency_signs: In `{{.column}}`, amounts such as `{{.example}}` are stored as the number alone, without the currency.
sheet.lost_digits: "Digits were lost in `{{.column}}`: the spreadsheet rounded numbers such as `{{.example}}` (row {{.row}}), which becomes `{{.value}}`. If they are codes, format that column as text in the original and export it again."
sheet.assumed_mark: In `{{.column}}`, `{{.example}}` was read as `{{.value}}`.
