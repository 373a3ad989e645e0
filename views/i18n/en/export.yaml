export.to_import: "To import into your gradebook:"
export.for_canvas: for Canvas
export.everybody: "Everybody's marks, to keep or to read:"
export.absent:
  one: "{{.n}} person on your roster has not joined, and their row has no marks."
  other: "{{.n}} people on your roster have not joined, and their rows have no marks."
export.unmatched:
  one: "{{.n}} student is left out of the files to import. Say who they are."
  other: "{{.n}} students are left out of the files to import. Say who they are."
export.is: This is {{.name}} ({{.id}})
export.right_id: Their correct id
export.merge: If this is one person twice, merge their records

problem.unknown_grades_file.title: There is no file of marks in that format.
problem.unknown_grades_file.text: "`for` can be `moodle`, `canvas`, `excel` or `all`."
