frame.open: Open in a new tab
frame.join: Join a class
frame.no_script: Without JavaScript, the code here can only be read. To run it, open the full page.
frame.forgetful: "Your browser lets us store nothing: you may lose your progress when you reload or leave this page."
frame.dormant: You have worked here before. Your warehouse was deleted while idle, but we can rebuild it from what you did.
frame.wake: Continue where I left off
frame.diagram_waiting: The diagram of “{{.title}}” is drawn from your own files.
frame.diagram_run: Run it and see the diagram

problem.not_carried.title: We could not bring your work to this tab.
problem.not_carried.text: "Your browser did not keep this site's cookie, or too much time passed. Your work is still in the page you came from: carry on there, or allow cookies and try again."

embedder.title: Embed in your site
embedder.lead: Put a step, a lesson or the lab inside your guide or course, or let readers run your own code there. Each reader works on a table of their own.
embedder.content: What to embed
embedder.whole: "The whole lesson: {{.title}}"
embedder.view: View
embedder.view_full: Code and evidence
embedder.view_diagram: Only the diagram
embedder.language: Language
embedder.theme: Theme
embedder.theme_auto: The reader's
embedder.theme_light: Light
embedder.theme_dark: Dark
embedder.format: Where you will paste it
embedder.format_html: HTML or Markdown
embedder.format_mdx: MDX
embedder.format_iframe: Moodle, or no scripts
embedder.show: Show
embedder.snippet: The snippet
embedder.about_html: Loading `{{.script}}` once on a page is enough. What is inside the element is seen only if Témpano does not load.
embedder.about_mdx: Add `{{.script}}` to your site's scripts, in its configuration. What is inside the element is seen only if Témpano does not load.
embedder.about_iframe: It does not need `{{.script}}`, but its height is fixed and it has no fallback content.
embedder.preview: Preview
embedder.sample: "Sample output, from a real run:"
embedder.fallback_link: Open “{{.title}}” in Témpano
frame.link: Link to my progress on the site
frame.me: My data
frame.not_me: Not me
embedder.lab_editor: The lab's Python editor
embedder.own_block: A code block of your guide
embedder.own_block_about: Put your code in place of the example, and load `{{.script}}` once on a page. The blocks of a page share a warehouse that starts empty. To use the same one on several pages, add `warehouse="a-name"`. If Témpano does not load, your block stays as it was.
embedder.all_blocks: All the code blocks of your site
embedder.all_blocks_about: Put this line on all your pages, and readers can run every block that matches the selector. If your site takes only an address, as MkDocs does, use `{{.script}}?selector=.language-python`.

block.restart: Start again
block.restarted: The warehouse is empty. You can start again from the first block.
block.earlier: This page has earlier blocks that you have not run. This one may need the tables that they create.
block.run_all: Run the earlier ones and this one
block.run_alone: Only this one
block.waiting: Waiting for another block to finish…
block.running: "Running the earlier blocks:"
block.failed: An earlier block failed or could not run, so this one did not run. Check its output above, or press Run to continue.
block.repeated: This block had already written to the warehouse, and this run started from that result. To see it as in the guide, start again.
block.full: You already have {{.limit}} warehouses of guides, which is the limit. To run code here, the one that has gone longest without changes must be deleted. Your lab and your lessons are not touched.
block.make_room: Delete it and run
problem.too_many_guides.title: You already have {{.limit}} warehouses of guides, which is the limit.
problem.too_many_guides.text: Press Run again to make room.
