count.days:
  one: 1 day
  other: "{{.n}} days"
count.hours:
  one: 1 hour
  other: "{{.n}} hours"
count.minutes:
  one: 1 minute
  other: "{{.n}} minutes"

me.title: Your progress and your data
me.lead: "There are no accounts: your progress is kept on the server, and a cookie ties it to this browser. If you are not in a class, it is deleted after {{.life}} with no visit."
me.other_device: Carry on from another device
me.other_device_note: Get a code here and type it there. Both devices will see the same progress.
me.get_code: Get a code
me.have_code: I have a code
me.classes: Your classes
me.classes_note: Whoever runs the class sees your name, your progress, your answers, your code and your ops.
me.member_as: as {{.name}}
me.leave: Leave the class
me.leave_warning: Leave “{{.class}}”? You will no longer see its assignments, and what you do afterwards will not count for them. Your teacher keeps your name and your marks, and will see that you left. You keep your work, and can come back while joining is open.
me.leave_confirm: Yes, leave the class
me.shared: If you share this computer
me.shared_note: Once you sign out, the next person starts afresh, and nothing is deleted. You are also signed out of the guides that you linked in this browser. If a guide shows other progress at its top, end that there, under “Join a class”.
me.sign_out_ask: I want to sign out
me.sign_out_warning: You will need a code to get back to your progress. Get one above before you leave or, if you are in a class, from your instructor.
me.sign_out: Sign out
me.delete: Delete your data
me.delete_note: We keep the ops that you run, your predictions, your written answers, your code, your catalog, the links that you share and, if you join a class, your name, your student id, your marks and the comments that you get.
me.delete_ask: I want to delete it all
me.delete_warning: This cannot be undone. You will also leave your classes, and the links that you shared will stop working.
me.delete_confirm: Yes, delete my data
me.deleted: "This progress was deleted, on every device and guide linked to it. If a guide shows at its top progress that you never linked, that is still stored: delete it through its “My data” link."

resume.title: Carry on with a code
resume.lead: Type the code that you got on your other device, or from whoever runs your class.
resume.code: Code
resume.how: It is typed at `{{.link}}`. It works once and expires in {{.life}}. Whoever has it gets into this progress, so do not post it.
resume.has_progress: This browser has progress of its own. Unless you join the two, it will stop showing it; to be able to return to it, get its code first.

problem.bad_resume_code.title: That code does not work.
problem.bad_resume_code.text: It may be mistyped, used or expired. Check it, or get a new one.
owner.named: "{{.name}}’s progress"
owner.unnamed: Unnamed progress · {{.label}}
me.others: If you lost a device
me.others_note: Sign out of every other browser, and cancel your last code. You stay signed in here, and nothing is deleted.
me.end_others: End the other sessions
me.others_ended: The other sessions have ended.
resume.merge: "This browser’s progress is mine too: join the two"
arrive.title: Are both of these yours?
arrive.lead: The guide and this site hold different progress. If you share this computer, one may be someone else’s.
arrive.frame: In the guide
arrive.browser: On this site
arrive.done:
  one: 1 item done
  other: "{{.n}} items done"
arrive.labs:
  one: 1 lab
  other: "{{.n}} labs"
arrive.merge: "Both are mine: join them"
arrive.merge_note: Nothing is lost, but they cannot be parted afterwards.
arrive.switch: Only the guide’s is mine
arrive.switch_member: "{{.name}}’s progress stays in their class, and their instructor can give them a code to get it back."
arrive.switch_unnamed: This browser will no longer be able to return to the other progress.
arrive.stay: Only this site’s is mine
problem.session_ended.title: This session has ended.
problem.session_ended.text: Nothing changed. Reload the page; to return to your progress, use a code.
problem.other_session.title: This page was opened in another session.
problem.other_session.text: Since then, someone has signed out or in on this browser, so nothing changed. Reload the page, and see at the top whose progress it holds.
problem.merge_needs_teacher.title: Only your instructor can join these two records.
problem.merge_needs_teacher.text: Both are in one class, with different names or ids, or with a mark that was set by hand. If both are yours, ask your instructor to merge them. Until then, you can go on without joining them.
owner.here: Your progress here
