problem.not_found.title: This page does not exist.
problem.not_found.text: The link may be incomplete, or the lesson may have been renamed.
problem.method.title: This address is not opened that way.
problem.method.text: Go back to the page and use its buttons.
problem.bad_request.title: The request arrived incomplete, or does not belong to this page.
problem.bad_request.text: Nothing changed. Reload the page and try again.
problem.bad_session.title: The session is not valid.
problem.bad_session.text: The header `X-Tempano-Session` must be 32 hexadecimal digits.
problem.cross_site.title: The request came from another site and was not accepted.
problem.cross_site.text: Nothing changed. Open Témpano and use its buttons.
problem.too_large.title: What was sent is over this site's limit of {{.limit}}.
problem.too_large.text: Nothing changed. Split it into smaller parts.
problem.out_of_order.title: This step needs the earlier ones.
problem.out_of_order.text: Step {{.number}}, “{{.title}}”, comes first.
problem.no_cookies.title: This step needs the earlier ones.
problem.no_cookies.text: "Step {{.number}}, “{{.title}}”, comes first. If you have run it, your browser did not keep this site's cookie: allow it to keep your progress."
problem.gone.title: That is no longer in your warehouse.
problem.gone.text: It was undone, or the warehouse expired and was rebuilt with other file names. Reload the page to see your work as it is now.
problem.answer_length.title: The answer must have between 1 and {{.limit}} characters.
problem.answer_length.text: Two or three sentences are enough.
problem.disk_full.title: The server's disk is full.
problem.disk_full.text: What you had done is still saved. Try again in a moment and, if it goes on, tell whoever runs the site.
problem.fault.title: Something went wrong on the server.
problem.fault.text: "It was not your doing, and what you had done is still saved. Try again: nothing runs twice."
problem.offline.title: The server cannot be reached.
problem.offline.text: "Check your connection and try again: nothing runs twice."
problem.busy.title: The server is busy.
problem.busy.retrying: We will try again in a few seconds; you need do nothing.
problem.busy.text: Nothing changed. Try again in a few seconds.
problem.too_slow.title: What was sent took too long to arrive.
problem.too_slow.text: Nothing changed. Check your connection and try again.
problem.no_room_in_class.title: The server has reached its limit of space, and can store no more.
problem.no_room_in_class.text: What you had done is still saved. If you loaded many rows, undo that op; if not, tell your instructor.
problem.no_room.title: The server has reached its limit of space for students who are not in a class.
problem.no_room.text: What you had done is still saved. Join your class with its code, or tell whoever runs the site.

refused.why: "Why:"
refused.fix: "What to do:"
refused.engine: What iceberg-go answered
refused.code: Code
