lesson.number: Lesson {{.number}}
lesson.step: Step {{.number}}
lesson.mistake: Common mistake {{.number}}
lesson.exercise: Exercise {{.number}}
lesson.mistakes: Common mistakes
lesson.mistakes_note: Make them on purpose. Each runs on its own copy of the table.
lesson.exercises: Exercises
lesson.exercises_note: Each has its own copy of the table, and is judged by how that ends up.
lesson.engine: The code that you see is PyIceberg. Here Témpano's own engine runs the same ops on real files; where the two differ, the page says so.
lesson.setup: How the table gets to this lesson
lesson.setup_note: Here it is set up by itself on your first click. To follow the lesson on your computer, run this first in an empty folder.
lesson.tally: "{{.done}} of {{.total}} done"
lesson.complete: Lesson complete
lesson.neighbours: Other lessons
lesson.previous: "← Previous"
lesson.next: Next →
lesson.back_to: Back to the
lesson.map: Module's map
lesson.outdated: There is a new version of this lesson. You can finish the one that you began, or move to the new one from its first step.
lesson.update: Start the new version
lesson.challenge: No steps, no guide

step.run: Run step {{.number}}
step.running: Running…
step.done: Done
step.catch_up:
  one: Run the previous step and this one
  other: Run the {{.n}} earlier steps and this one
step.make_mistake: Make the mistake
step.undone: Undone.
step.reset: The steps have been reset.

prediction.title: Predict (optional)
prediction.right: That's right.
prediction.wrong: Not quite.

code.copy: Copy
code.copied: Copied
code.selected: Selected
code.output: What it prints
code.no_output: This code prints nothing.
code.output_cut: The first {{.n}} lines are shown.
code.differs: "A difference:"
code.opening: Whole script

exercise.start: The starting table
exercise.show_rows: Show its rows
exercise.hint: Hint {{.number}} of {{.total}}
exercise.reveal: Show the solution
exercise.solution: Solution
exercise.reset: Start again
exercise.evidence: Since the exercise began
exercise.goals: Goals
exercise.solved: Solved
exercise.unsolved: Not solved yet.
exercise.met: Met
exercise.unmet: Not met
exercise.found: "Now: {{.found}}"
exercise.score: "Data bytes written (fewer is better):"
exercise.best: "Your best: {{.bytes}}"
exercise.compare: Compare with a model answer
exercise.model: Model answer
exercise.not_graded: "Your answer is not graded: compare it with this one yourself."
exercise.missing: "Missing: {{.goal}}"

condition.row_count: "Rows in the table: {{.want}}"
condition.history: "Entries in the history: {{.want}}"
condition.snapshots: "Snapshots in the table: {{.want}}"
condition.current_snapshot: "Number of the current snapshot: {{.want}}"
condition.format_version: "Format version: {{.want}}"
condition.live_data_files: "Data files in use: {{.want}}"
condition.data_files_on_disk: "Data files on disk: {{.want}}"
condition.new_snapshots: "New snapshots: {{.want}}"
condition.new_files: "New files: {{.want}}"
condition.new_data_files: "New data files: {{.want}}"
condition.new_metadata_files: "New metadata files: {{.want}}"
condition.data_untouched_true: The data files are the same, byte for byte
condition.data_untouched_false: Some data file was written
condition.committed_true: There was a commit
condition.committed_false: There was no commit
condition.refused: An attempt was refused with the code `{{.code}}`
condition.refused_none: No op was refused
condition.column: The column `{{.name}}` exists
condition.column_type: "`{{.name}}` is of type {{.want}}"
condition.column_required_true: "`{{.name}}` is required"
condition.column_required_false: "`{{.name}}` is optional"
condition.column_id: "`{{.name}}` has field id {{.want}}"
condition.column_new_id_true: "`{{.name}}` has a new field id"
condition.column_new_id_false: "`{{.name}}` has a field id that existed before"
condition.column_default: The default of `{{.name}}` is `{{.want}}`
condition.no_column: There is no column `{{.name}}`
condition.columns: "The columns are, in order: `{{.want}}`"
condition.values: "`{{.name}}` is `{{.want}}` in every row"
condition.rows: "Rows in the table: {{.want}}"
condition.rows_has: There is a row where {{.want}}
condition.scan_columns: Your last scan has the columns `{{.want}}`
condition.scan_rows: "Rows in your last scan: {{.want}}"
condition.scan_rows_has: Your last read has a row where {{.want}}
condition.in_order: You went through the stage `{{.id}}`
condition.tried: You tried to {{.attempt}}
condition.filter_rows: "Rows that your last filter matches: {{.want}}"
condition.filter_rows_has: Your last filter matches a row where {{.want}}
condition.data_kept_true: The data files from the start are still in use, not rewritten
condition.data_kept_false: A data file from the start is no longer in use
condition.only_columns_change: The other columns are as they were
condition.only_rows_change: The other rows are as they were
exercise.changed: "Changed: {{.found}}"
exercise.near_miss: "Nearly: you typed `{{.got}}`, and `{{.want}}` is wanted. Check the accents, the capitals and the spaces."
exercise.way_back: "If you took a dead end, undo your last steps or start again: it does not count against you."
lesson.outline: Outline
lesson.whole: See the whole lesson on one page
lesson.pages: Pages of the lesson
lesson.to_lessons: ← Lessons
lesson.item_done: Done
lesson.end: Summary of the lesson
lesson.mistake_note: "Make it on purpose: it runs on its own copy of the table."
prediction.recorded: Noted. Now find out
prediction.yours: "Your prediction:"
prediction.happened: "What happened:"
end.finished: You have finished the lesson
end.unfinished: This is what you have left
end.proved: What you proved on your table
end.predictions:
  one: "Right predictions: {{.right}} of 1."
  other: "Right predictions: {{.right}} of {{.n}}."
end.next: The next lesson
step.edit: Edit and run
exercise.in_python: Solve it in Python
exercise.open_script: Open the script in the editor
exercise.read_script: Read the script here
exercise.or_forms: If you would rather not download Python, reach the same result with the form.
lesson.skip: Skip
step.run_through: Run steps {{.first}}–{{.last}}
step.earlier:
  one: The previous step has not run, so it will run first.
  other: The {{.n}} earlier steps have not run, so they will run first.
end.diagram: The key step, as a diagram
