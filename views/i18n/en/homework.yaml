time.weekdays: Sun Mon Tue Wed Thu Fri Sat
time.months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
time.full: "{{.weekday}} {{.day}} {{.month}} {{.year}}, {{.clock}} ({{.zone}})"

homework.title: Your assignments
homework.mark: "Mark: {{.mark}}"
homework.due: Due {{.when}}
homework.was_due: Was due {{.when}}
homework.extended: with your extension
homework.left:
  one: "{{.n}} exercise left"
  other: "{{.n}} exercises left"
homework.none_left: nothing left
homework.commented: you have comments
homework.rule: An exercise counts if it is solved on time, without seeing its solution first.
homework.late_nothing: Late work is recorded, but earns nothing.
homework.late_share: Late work earns {{.percent}}%.
homework.removed: Your teacher removed you from the class “{{.class}}”. You keep all your work. If you think that it is a mistake, tell them.
homework.understood: Got it
homework.withheld: This exercise is part of an assignment. Its solution can be seen after {{.when}}.
homework.model_withheld: The model answer can be seen after {{.when}}.
homework.reveal_warning: This exercise is part of your assignment. If you see the solution before solving it, it will no longer add to your mark.
homework.reveal_confirm: Show it anyway
homework.save_answer: Save my answer
homework.answer_saved: Answer saved
homework.first_kept: Your teacher sees the answer that you sent before reading this one, and your latest too.

result.on_time: Solved on time
result.late: Solved late
result.saw_solution: Solution seen before solving it
result.tried: Tried, not solved
result.untried: Not tried
result.scored: scored {{.percent}}% by {{.name}}
result.earns: earns {{.earned}} of {{.worth}}
result.excused: does not count
result.weight: weight {{.weight}}
result.solved_at: Solved {{.when}}
result.revealed_at: Saw the solution {{.when}}
result.overridden: "Mark set by {{.name}}, in place of {{.computed}}:"

class.pages: Pages of the class
class.live: Live
gradebook.title: Assignments and marks
gradebook.empty: This class has no assignments yet.
gradebook.marks: Marks
gradebook.mark: Mark
gradebook.total: Total
gradebook.legend: Open a mark to see how it came about, change it or give an extension. A * means that it was set by hand.
gradebook.for_excel: for Excel with a decimal point
gradebook.for_excel_comma: for Excel with a decimal comma
gradebook.see_students: See who they are

assignment.new: New assignment
assignment.create: Create the assignment
assignment.title: Title
assignment.due: Due date and time
assignment.zone: Time zone
assignment.zone_choose: Choose one
assignment.points: Points
assignment.worth: worth {{.points}}
assignment.late_percent: What late work earns (%)
assignment.solutions: Solutions and model answers
assignment.open: "Open: a student who sees a solution first loses that exercise"
assignment.after_due: Solutions withheld until the due time
assignment.withheld_reach: Solutions are withheld from this class, and from visitors in no class, until the last extension is over. Those who are only in other classes still see them.
assignment.withheld_limits: "Témpano's built-in lessons are public: their solutions can be read in its source or on another server. For an exam, write lessons of your own. Hints stay open, and nothing stops a student from sharing their own work."
assignment.edit: Change the assignment
assignment.edit_lead: When you save, marks are worked out again from the time when each exercise was solved. If you change the points, marks that were set by hand change in proportion.
assignment.missing: The lessons no longer have these exercises. Those who solved them keep their points, but the rest may no longer be able to earn them.
assignment.excuse: Count them only where they raise a mark
assignment.delete: Delete the assignment
assignment.delete_question: Delete “{{.title}}”?
assignment.delete_loses: Its marks, comments and extensions will be deleted, and it will withhold no solutions. Students keep their work.

mark.override: Set the mark by hand
mark.points: Mark, from 0 to {{.points}}
mark.points_hint: Leave it empty to use the computed one.
mark.note: Reason
mark.extension: Extension
mark.own_due: Their due time ({{.zone}})
mark.own_due_hint: Leave it empty to use the class's.
review.title: Review answers
review.tasks: The assignment's exercises
review.lead: A score, from 0 to 100, replaces what the exercise earns by itself. Leave it empty to comment only. Save each student separately.
review.model: Solution and model answer
review.unaided: Answer, before seeing the model
review.aided: Answer, after seeing the model
review.on_time: Answer at the due time
review.code: Their code
review.late: late
review.score: Score (%)
review.comment: Comment
review.student_sees: The student will see it.
review.saved: Saved
review.more: Next students

roster.student_id: Student id
roster.student_id_hint: The number that your school gave you.
roster.ask_id: Ask for a student id on joining
roster.absent: "Not joined: {{.absent}} of {{.expected}}"
roster.joined: "In the class: {{.count}}"
roster.no_id: no id
roster.unlisted: not on your roster
roster.repeated: repeated id
roster.repeated_lead: The id “{{.id}}” is repeated. It may be one person on two devices, a typing mistake, or someone using another's. Nobody sees anyone else's work.
roster.repeated_notice: "Check these repeated ids: {{.ids}}"
roster.merge_with: Merge with {{.name}}
roster.keep_apart: They are different people
roster.merge_question: Are they the same person?
roster.merge_lead: "Ask them first: the browsers of both records will see and change all the work, and they cannot be separated again. The name of the first to join stays, and no mark goes down."
roster.merge: Yes, merge them
roster.upload: Load the roster
roster.upload_lead: It shows you who has not joined. It needs a row of headings with `id`, `name` or both; other columns are ignored. It replaces the last roster and, if it has ids, the class starts asking for them.
roster.file: CSV or TSV file
roster.paste: Or paste the cells here
roster.clear: Delete the loaded roster
roster.remove_question: Remove {{.name}} from the class?
roster.remove_told: They will be left out of the marks, and will see a notice that they were removed.

staff.title: Staff
staff.all: Teachers and assistants
staff.teacher: Teacher
staff.assistant: Assistant
staff.signed_in_as: You are signed in as {{.name}}.
staff.lead: A teacher makes and manages only their own classes. An assistant sees one class, and marks and helps its students, but can neither change nor delete it.
staff.invite: Invite someone
staff.name: Name
staff.role: Role
staff.make_key: Make their key
staff.key_once: "This is the key of {{.name}}, for signing in at `{{.link}}`. Copy it now: it will not be shown again."
staff.change: Replace their key or revoke them
staff.change_lead: Either way, their current key and sessions stop working at once. Classes and marks are untouched.
staff.new_key: Make a new key
staff.revoke: Revoke them
staff.take_off: Take them off this class
staff.take_off_lead: A new key replaces the current one in all their classes. If you take them off this class, they keep their key and their other classes.

pending.kept: Your session ended, and what you sent is not saved yet. Sign in again, and you can send it without retyping it.
pending.dropped: Your session ended, and what you sent was not saved. Sign in again, and load it once more.
pending.other_tab: Your session ended, and this was not saved. Sign in in another tab, come back, and send it again.
pending.title: This is not saved yet
pending.form: A form
pending.merge: Merge two records
pending.see: See what it applies to
pending.yes: "yes"
pending.send: Send it now
pending.discard: Discard it

problem.withheld.title: The solution cannot be seen yet.
problem.withheld.text: It is part of an assignment, and is withheld until {{.until}}.
problem.forbidden.title: Your key does not allow that.
problem.forbidden.text: Ask the class's teacher, or the server's owner.
problem.changed_meanwhile.title: Someone else changed this while you had the page open.
problem.changed_meanwhile.text: Yours is not saved yet, and is still in the form. To replace what they saved, save again.
problem.key_gone.title: That form had been sent already.
problem.key_gone.text: The key that it made cannot be shown again. Make another if you need one.
problem.bad_role.title: That role does not fit here.
problem.bad_role.text: Use `teacher` or, in a class, `assistant`.
problem.no_such_staff.title: That person is no longer on the staff.
problem.no_such_staff.text: They may have been revoked already.
problem.no_such_assignment.title: This class has no such assignment.
problem.no_such_assignment.text: It may have been deleted.
problem.bad_title.title: The title will not do.
problem.bad_title.text: Write 1 to {{.limit}} characters, on one line.
problem.title_taken.title: That title is in use.
problem.title_taken.text: Each assignment names a column of `grades.csv`, so choose another.
problem.no_exercises.title: Those lessons have no exercises.
problem.no_exercises.text: Marks come from exercises, so pick a lesson that has some.
problem.bad_zone.title: That time zone is unknown.
problem.bad_zone.text: Write its whole name, such as `America/Bogota` or `UTC`.
problem.bad_due.title: The due time cannot be read.
problem.bad_due.text: Check the year, and write it like `2027-03-05 23:59` or `2027-03-05T23:59:00-05:00`.
problem.due_skipped.title: That time does not exist in that zone.
problem.due_skipped.text: The clocks go forward on that day. Choose an hour earlier or later.
problem.due_past.title: That due time has already passed.
problem.due_past.text: Whatever is solved from now on will be late. Correct the date or, if it is the one that you want, send the form again.
problem.bad_points.title: The points are not valid.
problem.bad_points.text: Write a number above 0 and up to {{.limit}}, with at most two decimals.
problem.bad_percent.title: The percentage is not valid.
problem.bad_percent.text: Write a number from 0 to 100.
problem.bad_solutions.title: It is not clear what to do with the solutions.
problem.bad_solutions.text: Use `open` or `after_due`.
problem.early_extension.title: The extension is not after the due time.
problem.early_extension.text: Choose a time later than the class's.
problem.bad_mark.title: The mark is not valid.
problem.bad_mark.text: Write a number from 0 to the assignment's points, with at most two decimals.
problem.note_missing.title: The reason is missing.
problem.note_missing.text: A mark that is set by hand must say why.
problem.note_length.title: The text is too long.
problem.note_length.text: It can have up to {{.limit}} characters.
problem.id_missing.title: This class asks for your student id.
problem.id_missing.text: Write it as your school gave it to you, with any leading zeros.
problem.bad_id.title: The student id will not do.
problem.bad_id.text: It can have up to {{.limit}} characters, on one line.
problem.not_same_id.title: Those two records do not share a student id.
problem.not_same_id.text: If they are one person, give them the same one first.
problem.roster_header.title: The headings were not found.
problem.roster_header.text: Put a row with `id`, `name` or both above the data.
problem.roster_columns.title: More than one column could be the student id.
problem.roster_columns.text: Name only the one that you want `student_id`.
problem.roster_empty.title: The roster has no students.
problem.roster_empty.text: Choose a file, or paste the cells with their headings.
problem.roster_cell.title: "`{{.value}}` in row {{.row}} cannot be used."
problem.roster_cell.text: It is too long, or has control characters.
problem.roster_rounded.title: The spreadsheet rounded an id to `{{.value}}`, in row {{.row}}.
problem.roster_rounded.text: Format that column as text, and get the original ids back.
problem.roster_repeated.title: The id `{{.value}}` comes again with another name in row {{.row}}.
problem.roster_repeated.text: Each student needs their own.
problem.roster_too_long.title: The roster has more than {{.value}} students.
problem.roster_too_long.text: That is a class's limit, so split it into several.
