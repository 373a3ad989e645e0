instructor.title: Instructor's dashboard
instructor.lead: Make a class and follow its progress live.
instructor.link: For instructors
instructor.key: Instructor's key
instructor.key_hint: If you were invited, use the key that you were given. If you run the server, it is the value of `TEMPANO_INSTRUCTOR_KEY` or, if you set none, the content of the file `instructor.key` in the server's data folder.
instructor.sign_in: Sign in
instructor.sign_out: Sign out
instructor.classes: Your classes
instructor.no_classes: There are no classes yet. Make one to get a code, a link and a QR code for your students.

class.new: New class
class.name: Name of the class
class.lessons: Lessons
class.create: Make the class
class.save: Save
class.cancel: Cancel
class.settings: Settings
class.size:
  one: "{{.n}} student"
  other: "{{.n}} students"
class.closed: Joining is closed
class.closed_warning: "Joining is closed: no one else can join until you reopen it."
class.close: Close joining
class.reopen: Reopen joining
class.project: Project the code
class.scan: Scan the QR code, or go to
class.type: and type the code
class.qr: QR code of {{.link}}
class.local_link: "This link works only on this computer: your students cannot open it. Start Témpano with `--addr 0.0.0.0:8080` on a computer that is on their network or, in Docker or behind a proxy, give their address in `--base-url`."
class.download: "Download the progress:"
class.csv_comma: CSV with commas
class.csv_semicolon: with semicolons (Excel with a decimal comma)
class.delete: Delete the class
class.delete_lead: This deletes the class and its students' progress. You will be asked to confirm.
class.delete_question: Delete this class and its data?
class.delete_loses:
  one: The class and all the work of {{.n}} student will be deleted. This cannot be undone.
  other: The class and all the work of {{.n}} students will be deleted. This cannot be undone.
class.delete_keeps:
  one: "{{.n}} student keeps their work, because they left or are in another class too."
  other: "{{.n}} students keep their work, because they left or are in another class too."
class.delete_confirm: Yes, delete it all

joining.title: Join a class
joining.invite: Have a class code? Join
joining.code: Class code
joining.name: Your name
joining.given_id: Your id in this class is {{.id}}. Only your teacher can change it.
joining.privacy: You keep what you have done. Your instructor will see your name, your progress, your answers and your tables, the lab's included; your classmates will not.
joining.someone_else: This browser holds the progress of {{.name}}. If that is not you, start your own. Theirs stays in their class, and their instructor can give them a code to get it back.
joining.not_mine: Is this browser's progress someone else's?
joining.not_mine_warning: You will start afresh, and this browser will not be able to go back to the progress that it has now.
joining.enter: Carry on as {{.name}}
joining.elsewhere: If you joined from another device, do not join again.
joining.switch: I am someone else
joining.submit: Join
joining.rename: Change my name
joining.done: You are in “{{.class}}” as {{.name}}.
joining.your_class: Your class
joining.known_as: You appear as
joining.more: More to explore

board.no_lessons: This server no longer has any of the class's lessons. Pick others in Settings.
board.stale: "The server is not answering, so what you see may be out of date. Still trying."
board.no_script: "Without JavaScript this view does not update by itself: reload the page."
board.empty: No one has joined yet. Project the code, and you will see your students arrive here.
board.begun:
  one: "{{.n}} began"
  other: "{{.n}} began"
board.students: Students
board.finished: Finished
board.stuck: Stuck
board.revealed: Saw a solution
board.grid: Each student's progress
board.student: Student
board.step: S{{.number}}
board.exercise: E{{.number}}
board.obstacle: What is in the way
board.done_by: Done by
board.sign_done: done
board.sign_stuck: tried, not yet solved
board.sign_revealed: saw the solution
board.refused: "Refused: {{.what}}"
board.refused_unknown: Their last op was refused.
board.unmet: "Not met: {{.goal}}"
board.predictions: "Predictions: first answers"
board.right: right
board.answered: "Answers: {{.answers}} of {{.size}}"
board.project: Project without names
board.question: Prediction {{.number}} of {{.total}}
board.show_answer: Show the answer
board.hide_answer: Hide the answer
board.previous: Previous
board.next: Next
board.leave_projection: Back to the dashboard (shows names)
board.refusals: Most common refusals
board.in_lesson: In this lesson's exercises
board.in_lab: In the lab
board.no_refusals: None so far.
board.times:
  one: "{{.n}} time"
  other: "{{.n}} times"
board.example: "For example: {{.what}}"
board.written: "Written answers: {{.title}}"
board.no_written: No one has answered yet.

member.joined: Joined {{.when}}
member.left: left
member.left_at: Left the class {{.when}}. You keep the progress and the marks that they had then, but no longer see their tables or what they do afterwards.
member.work: Their work
member.work_lead: Each log opens as a copy in your lab. Nothing that you do there changes their work.
member.steps: The lesson's steps
member.ops:
  one: "{{.n}} op"
  other: "{{.n}} ops"
member.open: Open a copy
member.resume: Resume code
member.resume_lead: If they lost their browser or changed device, this code gives back their work and their place in the class. Give it to this person only.
member.resume_make: Make a code
member.remove: Remove from the class
member.remove_lead: They keep their work, but you no longer see it. They can join again while joining is open.
member.no_work: They have run nothing yet in this class's lessons.

problem.no_key.title: The instructor's key is needed.
problem.no_key.text: "Sign in, or send the header `Authorization: Bearer KEY`."
problem.wrong_key.title: That is not the key.
problem.wrong_key.text: Check it and try again; case matters.
problem.no_such_class.title: No class has that code.
problem.no_such_class.text: Check how it is typed; case, spaces and hyphens do not matter.
problem.no_such_member.title: That student is no longer in the class.
problem.no_such_member.text: They deleted their data, or were removed.
problem.out_of_reach.title: This student left your class, or is also in another teacher's.
problem.out_of_reach.text: Only the server's owner can give them a code, end their sessions or merge their records.
problem.id_given.title: You cannot change your student id.
problem.id_given.text: It comes from your teacher or their roster. If it is wrong, ask them to correct it.
problem.class_closed.title: That class is closed to joining.
problem.class_closed.text: "Ask your instructor to reopen it. You can do the lessons meanwhile: your progress is kept."
problem.class_full.title: That class is full.
problem.class_full.text: The limit on students is {{.limit}}. Tell your instructor.
problem.name_missing.title: The name is missing.
problem.name_missing.text: Type at least one visible character.
problem.name_length.title: The name is too long.
problem.name_length.text: It can have up to {{.limit}} characters.
problem.name_characters.title: The name holds control characters.
problem.name_characters.text: They are often invisible, and come with pasted text. Type it by hand, on one line.
problem.no_lessons.title: You picked no lesson.
problem.no_lessons.text: Tick at least one.
problem.unknown_lesson.title: There is no lesson `{{.id}}`.
problem.unknown_lesson.text: Pick among those that this server has.
joining.new_name: You typed “{{.name}}”, but this browser holds {{.known}}’s progress. If you are someone else, use the button above.
joining.same_person: "I am {{.name}}: use this name"
joining.namesake: "This class already has someone named “{{.name}}”. If that is you, do not join again: get that progress back."
joining.namesake_confirm: I am someone else with the same name
member.sessions: Their sessions
member.sessions_lead: If they left a session open on another computer, end them all. Nothing is deleted, and you get a code for them to come back with.
member.end_sessions: End all their sessions
member.sessions_ended: Their sessions have ended. Give them this code to come back with.
