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
me.classes_note: Whoever runs the class sees your name, your progress, your answers and your ops. If you leave, they no longer do, and you keep them.
me.member_as: as {{.name}}
me.leave: Leave the class
me.shared: If you share this computer
me.shared_note: Once you sign out, the next person starts afresh on this site, and nothing is deleted. Lessons embedded in a guide have a session of their own, which you end there, under “Join a class”.
me.sign_out_ask: I want to sign out
me.sign_out_warning: You will need a code to get back to your progress. Get one above before you leave or, if you are in a class, from your instructor.
me.sign_out: Sign out
me.delete: Delete your data
me.delete_note: We keep the ops that you run, your predictions, your written answers, the links that you share and, if you join a class, the name that you choose.
me.delete_ask: I want to delete it all
me.delete_warning: This cannot be undone. You will also leave your classes, and the links that you shared will stop working.
me.delete_confirm: Yes, delete my data
me.deleted: Your data has been deleted.

resume.title: Carry on with a code
resume.lead: Type the code that you got on your other device, or from whoever runs your class.
resume.code: Code
resume.how: It is typed at `{{.link}}`. It works once and expires in {{.life}}. Whoever has it gets into this progress, so do not post it.
resume.has_progress: This browser has progress of its own, and will stop showing it. To be able to come back to it, get its code first.

problem.bad_resume_code.title: That code does not work.
problem.bad_resume_code.text: It may be mistyped, used or expired. Check it, or get a new one.
