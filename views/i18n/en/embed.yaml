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
embedder.lead: Put a step, a lesson or the lab inside your guide or course. Each reader works on a table of their own.
embedder.content: Lesson or step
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
