lab.lead: This is your table. Try any change, and see here what it did to the files.
lab.panes: Parts of the lab
lab.act: Change
lab.result: Result
lab.rows: Rows
lab.timeline: History
lab.ways: How to change the table
lab.way_form: Form
lab.way_python: Python
lab.way_file: File
lab.about_python: How this Python works
lab.no_result: What changes in your table will appear here.
lab.inside: Look inside the files
lab.tables: Your tables
lab.show_rows: Show the rows
lab.columns: Types and field ids
lab.snapshots:
  one: 1 snapshot
  other: "{{.n}} snapshots"
lab.compare_title: Compare two moments
lab.share: Share
lab.share_note: Send this lab to someone else with a link.
lab.start: New
lab.saved: Earlier labs
lab.close: Close
lab.replaced: You switched to another lab.
lab.kept:
  one: Your own lab was kept (`{{.lab}}`, 1 op).
  other: Your own lab was kept (`{{.lab}}`, {{.n}} ops).
lab.back: Go back to my lab
lab.save_and_empty: Save this lab and start an empty one
lab.copy:
  one: You opened a copy with 1 op.
  other: You opened a copy with {{.n}} ops.
lab.copy_refused:
  one: One was refused and changed nothing
  other: "{{.n}} were refused and changed nothing"
lab.no_ops: There are no ops yet.
lab.op: Op {{.position}}
lab.ops: Ops {{.from}} to {{.to}}
lab.code: The code for this change
lab.code_cut: This shows {{.shown}} of the {{.total}} rows. The script.py that you can download has them all.
lab.compare: Compare
lab.compare_from: The table after
lab.compare_to: With the table after
lab.beginning: "(the empty warehouse)"
lab.start_note: This replaces your lab. If you had done anything in it, it goes to “Earlier labs”.
lab.start_stores: The three stores
lab.start_empty: An empty warehouse
lab.start_lesson: The end of a lesson
lab.start_log: A downloaded log.json
lab.open: Open
lab.load: Load

import.text: Paste the cells
import.file: Or choose a file
import.run:
  one: Add the row
  other: Add the {{.n}} rows
import.day-first: Day/month/year
import.month-first: Month/day/year
import.comma: "Decimal comma: 1.234,5"
import.point: "Decimal point: 1,234.5"

share.title: Make a link to share
share.link: Link
share.note: Whoever opens it gets their own copy of your tables as they are now, rows included. They cannot see or touch your warehouse.
share.visitor_title: Someone has shared a lab with you
share.visitor_lead: These ops will run in your own warehouse. What you do afterwards affects nobody else.
share.open: Open a copy in my lab

problem.no_file.title: No file arrived, or it was empty.
problem.no_file.text: Choose a `log.json` and try again.
problem.same_point.title: You chose the same moment twice.
problem.same_point.text: Choose two different ones to compare.
problem.no_such_share.title: This link leads to no table.
problem.no_such_share.text: It may be incomplete, or whoever made it may have deleted their data.
problem.too_many_shares.title: You have reached this site's limit of {{.limit}} links.
problem.too_many_shares.text: You can share your work by sending its `log.json`.
saved.title: Earlier labs
saved.lead: Each time that you replace your lab, the earlier one stays here. We keep {{.kept}}, and ask before dropping one that has ops of yours.
saved.none: You have not replaced any yet.
saved.no_table: No table
saved.own: has ops of yours
saved.delete: Drop…
saved.delete_confirm: Yes, drop it for good
saved.full: The copy was not opened, because there is no room to keep your current lab. Drop one of these and try again.
saved.drop_and_go: Drop it and go on
problem.saved_labs_full.title: To keep your current lab, the oldest must be dropped.
problem.saved_labs_full.text: Nothing has changed yet. You would lose {{.lab}}, which has ops of yours. Under “Earlier labs” you can download it, or drop another.
problem.stale_op.title: That op is no longer the last.
problem.stale_op.text: The table changed in another tab, so nothing was undone or redone. Reload the page to see it as it is now.
problem.file_changed.title: The file has changed since you chose it.
problem.file_changed.text: The browser cannot send it until you choose it again.
problem.two_sources.title: Both pasted cells and a file were sent.
problem.two_sources.text: Nothing was added. Send only one of them.
import.read: See how they read
import.read_again: Read again
import.preview:
  one: This is how the row reads. It has not been added yet.
  other: This is how the {{.n}} rows begin. Nothing has been added yet.
import.done:
  one: 1 row was added.
  other: "{{.n}} rows were added."
import.both: There are pasted cells, and a file too. Which do you want to use?
import.use_text: The pasted cells
import.use_file: The file
import.file_kept: The file that you sent is kept. If you choose another, it takes its place.
encoding.windows-1252: Windows (1252)
encoding.macintosh: Mac (Mac Roman)
encoding.ibm850: MS-DOS (850)
lab.what_if: What if…
lab.what_if_add: …I add `country`?
lab.what_if_rename: …I rename `store_name`?
lab.what_if_drop: …I drop `city`?
lab.what_if_retype: …I make `store_id` an int?
lab.what_if_delete: …I delete the row of S02?
lab.python: Write Python
