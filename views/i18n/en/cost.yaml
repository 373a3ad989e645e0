cost.written: "Written:"
cost.opened: "Opened by the read:"
cost.in_files: "{{.bytes}} in {{.files}}"
cost.of_metadata: "{{.bytes}} of metadata"

runs.title: "What each step cost"
runs.about: "The figures include your data files and delete files, but no metadata."
runs.written: "Bytes written"
runs.files_opened: "Files opened"
runs.bytes_opened: "Bytes opened"

diff.ranges: "Each file's range"
ranges.title: "The range of `{{.name}}` in each file"
ranges.about: "Each bar goes from a file's minimum to its maximum."
ranges.sought:
  one: "The vertical line is the filter's value, `{{.values}}`."
  other: "The vertical lines are the filter's values: `{{.values}}`."
ranges.by_partition: "skipped by partition"
ranges.hidden:
  one: "1 is not drawn"
  other: "{{.n}} are not drawn"

verdict.opened_all: "skipped none of the {{.n}} Parquet files"
