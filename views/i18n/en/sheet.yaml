refusal.ambiguous_date.what: In row {{.row}}, the date `{{.value}}` in `{{.name}}` may begin with the day or with the month, and the others do not say which.
refusal.ambiguous_date.fix: Say which comes first, or write dates like `2024-03-15`.

refusal.ambiguous_number.what: In row {{.row}}, the mark in `{{.value}}` in `{{.name}}` may separate thousands or decimals, and the rest of the column does not say which.
refusal.ambiguous_number.fix: Say whether your decimals use a comma or a point.

refusal.not_text.what: "The file is not text: it may be a ZIP, a PDF or another binary format."
refusal.not_text.fix: Use a CSV file in UTF-8, or copy the cells from your spreadsheet and paste them here.

refusal.workbook.what: The file is a workbook from Excel or another spreadsheet, and only CSV is read here.
refusal.workbook.fix: Open it and choose “Save as” or “Download”, in the format “CSV UTF-8”. You can also copy the cells and paste them here.

refusal.parquet_file.what: This is Parquet, and only text can go here.
refusal.parquet_file.fix: Use a CSV here. In the lab, you can choose the Parquet file instead of pasting it.

refusal.header_is_data.what: "Row {{.row}} seems to hold data, such as `{{.value}}`, and not the names of the columns."
refusal.header_is_data.fix: "Put a row above it with a name for each column. If a value holds the separator, quote it: `\"12,50\"`."

refusal.needs_offset.what: In row {{.row}}, `{{.value}}` does not give its time zone, and `{{.name}}` is of type {{.type}}.
refusal.needs_offset.why: With no zone, that time would be a different instant in each country.
refusal.needs_offset.fix: "Add `Z` or its offset from UTC, as in `2024-03-15 09:30-05:00`, or use the type timestamp."

refusal.bad_cell.what: In row {{.row}}, `{{.value}}` will not do for `{{.name}}`, of type {{.type}}.
refusal.bad_cell.fix: Write it like `{{.example}}`. For a null, leave the cell blank.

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
refusal.row_above_header.fix: If it is data, move it below the headers.

refusal.second_header.what: Row {{.row}} repeats the headers.
refusal.second_header.fix: "Delete that row: the headers go only once."

refusal.extra_cell.what: In row {{.row}}, `{{.value}}` falls in a column with no header.
refusal.extra_cell.fix: "Give that column a header or delete the cell. If a value contains the separator, put it in quotes: `\"12,50\"`."

refusal.bad_number.what: "In row {{.row}}, `{{.value}}` does not fit `{{.name}}`, of type {{.type}}: it is not a number, or has too many digits or too many decimals."
refusal.bad_number.fix: Write it with no letters and with the same decimal mark as the others, or round it. For a null, leave the cell blank.

refusal.bad_date.what: In row {{.row}}, `{{.value}}` is not a valid date for `{{.name}}`, of type {{.type}}.
refusal.bad_date.fix: "Write it like `2024-03-15` or `15/03/2024`. A timestamp also takes a time, `2024-03-15 09:30`, and only a timestamptz takes a zone: `2024-03-15 09:30-05:00`."

refusal.bad_boolean.what: In row {{.row}}, `{{.value}}` will not do for `{{.name}}`, of type {{.type}}.
refusal.bad_boolean.fix: Write `yes` or `no`, `true` or `false`, `1` or `0`.

refusal.short_year.what: In row {{.row}}, the date `{{.value}}` in `{{.name}}` does not have the full year.
refusal.short_year.fix: If the year is the last number, say which years the dates fall in. If not, write it with four digits.

refusal.mixed_dates.what: "The column `{{.name}}` mixes day-first and month-first dates: `{{.other}}` in row {{.other_row}} and `{{.value}}` in row {{.row}}."
refusal.mixed_dates.fix: Write them all in the same order, or like `2024-03-15`.

refusal.mixed_numbers.what: "The column `{{.name}}` uses the comma and the point in two ways: `{{.other}}` in row {{.other_row}} and `{{.value}}` in row {{.row}}."
refusal.mixed_numbers.fix: Write all its numbers with the same separators.

refusal.mixed_delimiters.what: "Row {{.row}} seems to use a different separator from the headers: `{{.value}}`."
refusal.mixed_delimiters.fix: Use the same separator in every row.

refusal.split_number.what: Row {{.row}} has more cells than the headers, and `{{.value}}` looks like a number split at its comma.
refusal.split_number.fix: If it is one number, put it in quotes; if it is two, remove the spare commas at the end of the row.

refusal.total_row.what: "Row {{.row}} looks like the total of the rows above, and would count as more data: `{{.value}}`."
refusal.total_row.fix: Delete it, or say whether to leave it out or keep it.
refusal.unknown_encoding.what: The encoding `{{.encoding}}` is not known.
refusal.unknown_encoding.fix: "Use an IANA name, such as one of these: {{.known}}."
refusal.wrong_encoding.what: The file has characters that cannot be read as `{{.encoding}}`.
refusal.wrong_encoding.fix: Choose another encoding.
refusal.mixed_currencies.what: "The column `{{.name}}` mixes currencies: `{{.other}}` in row {{.other_row}} and `{{.value}}` in row {{.row}}."
refusal.mixed_currencies.fix: Convert every amount to one of them, or put the currency in another column.
refusal.not_unicode.what: The text is not in UTF-8, so its accents would be misread.
refusal.not_unicode.fix: Save it with the encoding UTF-8, and send it again.
refusal.ambiguous_encoding.what: The file does not say its encoding. Which one reads correctly?
refusal.ambiguous_encoding.fix: "Save it as “CSV UTF-8”, or name its encoding: that of Excel on Windows is `encoding=windows-1252`."
refusal.ambiguous_header.what: The names of the columns may be in row {{.row}}, `{{.value}}`, or in row {{.header}}, `{{.other}}`. Whatever is above them is left out.
refusal.ambiguous_header.fix: Say which is the header row, with `header={{.row}}` or `header={{.header}}`.
refusal.empty_header.what: Row {{.row}} is empty, or is not among the first of the file.
refusal.empty_header.fix: Choose the row that has the names of the columns.
refusal.ambiguous_percent.what: In row {{.row}}, `{{.value}}` is a percentage, and `{{.name}}` stores only the number. On which scale?
refusal.ambiguous_percent.fix: Say whether 10% is 0.1 (`percent=fraction`) or 10 (`percent=number`).
refusal.leading_zero.what: "In row {{.row}}, `{{.value}}` begins with a zero, which `{{.name}}`, of type {{.type}}, would lose: it would become `{{.number}}`."
refusal.leading_zero.fix: If it is a code, keep it in a column of type string. If it is a quantity, remove the zero.

answer.header: The names are in row {{.example}}
answer.no_header: "There are no headers: it is all data"
answer.titles: "It is a title: leave it out"
answer.row_names_keep: Each row's first cell is its name, as in R
answer.total_drop: "It is a total: leave it out"
answer.total_keep: "It is data: keep it"
answer.zeros_drop: "They are quantities: drop the zeros"
answer.percent_fraction: 10% is 0.1
answer.percent_number: 10% is 10
answer.years_2000: From 2000 to 2099
answer.years_1930: From 1930 to 2029
answer.years_1900: From 1900 to 1999
answer.windows-1252: "{{.example}} (Windows)"
answer.macintosh: "{{.example}} (Mac)"
answer.ibm850: "{{.example}} (MS-DOS)"

layout.title: Change how it is read
layout.header: Headers
layout.separator: Separator
layout.encoding: Encoding
layout.automatic_header: Automatic
layout.automatic_separator: Automatic
layout.automatic_encoding: Unicode
layout.row: Row {{.row}}
layout.no_header: There are none
separator.tab: Tab
separator.semicolon: Semicolon
separator.comma: Comma
separator.bar: Vertical bar
separator.none: None

sheet.skipped_total: Row {{.row}} (`{{.example}}`) is a total, and is left out.
sheet.dropped_zeros: In `{{.column}}`, `{{.example}}` becomes `{{.value}}`.
sheet.missing_values:
  one: In `{{.column}}`, 1 cell with no value (`{{.example}}`) becomes null.
  other: In `{{.column}}`, {{.n}} cells with no value, such as `{{.example}}`, become null.
sheet.currency_signs: In `{{.column}}`, amounts such as `{{.example}}` are stored as the number alone, without the currency.
sheet.lost_digits: "Digits were lost in `{{.column}}`: the spreadsheet rounded numbers such as `{{.example}}` (row {{.row}}), which becomes `{{.value}}`. If they are codes, format that column as text in the original and export it again."
sheet.assumed_mark: In `{{.column}}`, `{{.example}}` was read as `{{.value}}`.
sheet.kept_as_text: "`{{.column}}` stays text because `{{.example}}` (row {{.row}}) is unlike its other cells."
sheet.rounded: "The type of `{{.column}}` cannot keep every digit: `{{.example}}` (row {{.row}}) becomes `{{.value}}`. A `decimal` or a `string` would keep them."
sheet.kept_as_code: "`{{.column}}` stays text, so that codes such as `{{.example}}` are kept as they are."
sheet.skipped_titles:
  one: 1 title row (`{{.example}}`) above the headers is left out.
  other: "{{.n}} title rows above the headers, such as `{{.example}}`, are left out."

own.note: Drop a CSV or a Parquet file here, choose one, or paste cells with the columns' names on top. It can make a table of your own{{if .table}} or add rows to `{{.table}}`{{end}}, and you see the result first.
own.note_several: Drop a CSV or a Parquet file here, choose one, or paste cells with the columns' names on top. It can make a table of your own or add rows to the one that you choose, and you see the result first.
own.target: If you add rows, they go into
own.drop: Drop the file to see how it reads
own.new_table: A new table from your data
own.new_table_note: The types come from the cells. Change what you like before creating it.
own.beside:
  one: It will be added to the lab beside `{{.table}}`, which stays as it is.
  other: It will be added to the lab beside the other {{.n}} tables, which stay as they are.
own.new_columns:
  one: The file has 1 column that the table lacks
  other: The file has {{.n}} columns that the table lacks
own.new_columns_note: An `append` never changes the schema, so an `add_column` goes first. The rows already there will read `None`, with no rewrite.
own.name_of: Name of {{.name}}
own.type_of: Type of {{.name}}
own.example: "First cell:"
own.table_name: lab.my_table
own.create:
  one: Create the table with 1 row
  other: Create the table with {{.n}} rows
own.extend:
  one: Add the column and the rows
  other: Add the columns and the rows
own.update: Show with my changes
own.changed: "With your changes, the file reads like this. Check it and confirm again."
own.into_new: Make a new table instead
own.into_wider: Add to the current table instead
