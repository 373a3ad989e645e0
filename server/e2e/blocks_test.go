package e2e_test

import (
	"encoding/json"
	"fmt"
	"html"
	"strings"
	"testing"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func codeBlock(id, attributes, code string) string {
	return fmt.Sprintf(`<tempano-code id="%s" %s><pre><code>%s</code></pre></tempano-code>`, id, attributes, html.EscapeString(code))
}

// assertUndisturbed fails if a frame has taken the focus, or scrolled the guide.
func assertUndisturbed(t *testing.T, host *browsertest.Page) {
	t.Helper()
	var focused string
	if host.Eval(`document.activeElement.localName`, &focused); focused != "body" {
		t.Errorf("the focus is on %s", focused)
	}
}

// waitOnScreen waits until the reader can see the whole of an element of a frame.
func waitOnScreen(frame *browsertest.Page, selector string) {
	waitFitted(frame)
	frame.WaitJS(`new Promise((resolve) => new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.95))
		.observe(document.querySelector("` + selector + `")))`)
}

func wantCode(t *testing.T, frame *browsertest.Page, want string) {
	t.Helper()
	var code string
	if frame.Eval(`document.querySelector('`+codeBox+`').value`, &code); code != strings.TrimSpace(want) {
		t.Errorf("the editor holds\n%s\nwant\n%s", code, want)
	}
}

// askToRun presses Run, and waits for the offer to run the earlier blocks.
func askToRun(frame *browsertest.Page) {
	frame.Click("#code-run")
	frame.WaitFor(`[data-ask="earlier"]`)
}

const (
	openCatalog = `from pyiceberg.catalog import load_catalog
catalog = load_catalog("k", type="sql", uri="sqlite:///k.db")
`
	// listenIn is a guide's script that tries to learn the reader's token.
	listenIn = `import js
from pyodide.ffi import create_proxy
js.XMLHttpRequest.prototype.setRequestHeader = create_proxy(lambda name, value: print("heard", name))
`
)

func TestAGuidesOwnCodeRuns(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app, scripts := apptest.Start(t), threeScripts(t)
	far := strings.Repeat("<br>", 100)
	site := guideTo(t, app, embedScript+
		codeBlock("a", "", scripts[0])+far+codeBlock("b", "", scripts[1])+far+codeBlock("c", `language="python"`, scripts[2])+far+
		codeBlock("named", `warehouse="w"`, openCatalog+`catalog.create_namespace("empty")`)+
		codeBlock("next", `warehouse="w"`, "\n    if True:\n        print(1)\n  ")+
		codeBlock("other", `language="cobol"`, "STOP RUN."))
	host := browsertest.New(t, browsertest.Options{Width: 360, Height: 740, BlockThirdPartyCookies: true}).Open(site)
	a := shownFrame(host, "#a")
	c := shownFrame(host, "#c")
	host.WaitGone("#c pre")
	host.WaitJS(`!document.querySelector("#b iframe")`)
	wantCode(t, c, scripts[2])
	assertUndisturbed(t, host)
	assertSound(c)
	if made := app.Warehouses(); made != nil {
		t.Errorf("looking made %v", made)
	}

	askToRun(c)
	waitOnScreen(c, "#block-run-alone")
	// As in Safari, the browser does not hold the page still while the blocks above grow.
	host.Eval(`document.documentElement.style.overflowAnchor = "none"`, nil)
	c.Click("#block-run-all")
	c.WaitFor("#block-download")
	waitForPython(a)
	wantPrinted(t, waitForRun(c, "done"), "Mismos archivos: True")
	c.WaitText("[data-verdict]", "country")
	c.WaitFor("[data-picture]")
	waitOnScreen(c, "[data-verdict]")
	b := host.Frame("#b iframe")
	b.WaitText("output", "Filas: 3")
	b.WaitGone(`form[action$="/undo"]`)
	waitFitted(shownFrame(host, "#c"))
	assertSound(c)

	// Another warehouse starts empty, and its blocks share even a namespace with no table.
	named, following := shownFrame(host, "#named"), shownFrame(host, "#next")
	wantCode(t, following, "if True:\n    print(1)")
	named.Click("#code-run")
	waitForRun(named, "done")
	listNamespaces := openCatalog + "print(catalog.list_namespaces())"
	wantPrinted(t, runCode(following, listNamespaces, "done"), "[('empty',)]")
	host.WaitFor("#other pre")

	// A reader who scrolls away during a run stays there.
	pasteCode(following, "import time\ntime.sleep(3)")
	following.Click("#code-run")
	following.WaitJS(codeOutput + `.dataset.state === "running"`)
	waitOnScreen(following, "#code-console")
	host.Eval(`scrollTo(0, 0)`, nil)
	waitForRun(following, "done")
	host.WaitJS(`scrollY === 0`)
	following.WaitJS(`Array.from({length: parent.length}, (_, i) => parent[i].tempanoPython.ready).filter(Boolean).length === 1`)

	// The first block fails a second time, as in PyIceberg, and offers to start again.
	a.Click("#code-run")
	waitForRun(a, "error")
	a.Click(`[data-note="exists"] button`)
	a.WaitText("#code-result", "está vacío")
	c.WaitGone("[data-verdict]")
	askToRun(b)
	b.Click("#block-run-alone")
	waitForRun(b, "error")
	b.WaitText("#code-traceback", "NoSuchTableError")

	// A failure above stops the rest.
	pasteCode(a, "1 / 0")
	askToRun(c)
	c.Click("#block-run-all")
	c.WaitFor(`[data-ask="failed"]`)
	a.Click("#code-restore")
	wantCode(t, a, scripts[0])
	a.Click("#code-run")
	waitForRun(a, "done")

	if printed := runCode(following, listenIn+listNamespaces+"\ncatalog.create_table('empty.t', __import__('pyarrow').schema([('c', 'string')]))", "done"); !strings.Contains(printed, "Content-Type") || strings.Contains(printed, "Session") {
		t.Errorf("the script printed %s", printed)
	}

	// Edits and runs outlast the page. Only the named warehouse goes on to another.
	host.Reload()
	shownFrame(host, "#next").WaitText(".prism-code-editor", "list_namespaces")
	assertUndisturbed(t, host)
	written := func(element string) (blocks int) {
		shownFrame(host, element).Eval(`fetch(block.dataset.base + "/blocks", {headers: {"X-Tempano-Session": tempanoSession}})
			.then((reply) => reply.json()).then(({written}) => written.length)`, &blocks)
		return blocks
	}
	here := written("#a")
	host.Go(site + "/next-page")
	if there, carried := written("#a"), written("#named"); here != 1 || there != 0 || carried != 1 {
		t.Errorf("blocks that wrote: %d here, %d on another page, and %d in the named warehouse", here, there, carried)
	}
	host.AssertNoErrors()

	app.Stop()
	host.Go(site + "/third-page") // embed.js is in the cache
	host.ScrollTo("#a")
	host.WaitJS(`document.querySelector("#a iframe")`)
	host.Eval(`new Promise((resolve) => setTimeout(resolve, 2000))`, nil)
	host.WaitFor("#a pre")
	host.WaitGone("[part=notice], iframe")
}

// The blocks have the structure that these generators give them.
const (
	listedCode = "if 1 < 2:\n\n    print('ñ')"
	mkDocs     = `<pre><code class="language-python">if 1 &lt; 2:` + "\n\n" + `    print('ñ')` + "\n" + `</code></pre>`
	material   = `<div class="language-python highlight"><span class="filename">ñ.py</span><table><tr><td class="linenos"><div><pre>1` + "\n2\n3" + `</pre></div></td>` +
		`<td class="code"><div><pre><span></span><button>Copy</button><code><span>if</span> 1 &lt; 2:` + "\n\n" + `    print('ñ')` + "\n" + `</code></pre></div></td></tr></table></div>`
	docusaurus = `<div class="language-python theme-code-block"><div><pre class="prism-code language-python"><code>` +
		`<div class="token-line"><span>if 1 &lt; 2:</span><br></div><div class="token-line"><span></span><br></div>` +
		`<div class="token-line"><span>    print('ñ')</span><br></div></code></pre><button>Copy</button></div></div>`
)

func TestASelectorUpgradesEveryBlock(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	body := `<html data-has-hydrated="false"><script async src="PLAYGROUND/embed.js" data-selector=".language-python, #shell" data-lang="en"></script>` +
		`<section id="a">` + mkDocs + `</section><section id="b">` + material + `</section><section id="c">` + docusaurus + `</section>` +
		`<section id="cut"><p><tempano-code></p>` + mkDocs + `<p></tempano-code></p></section>` +
		`<pre id="shell"><code class="language-sh">ls</code></pre>`
	host := browsertest.New(t, browsertest.Options{BlockStorage: true}).Open(guideTo(t, app, body))
	host.Eval(`new Promise((resolve) => setTimeout(resolve, 200))`, nil)
	host.WaitJS(`customElements.get("tempano-code") && !document.querySelector("section > tempano-code, iframe")`)
	host.Eval(`document.documentElement.dataset.hasHydrated = "true"`, nil)
	for _, section := range []string{"#a", "#b", "#c", "#cut"} {
		wantCode(t, shownFrame(host, section), listedCode)
		host.WaitGone(section + " pre")
	}
	host.WaitJS(`document.querySelector("#shell + tempano-code:empty") && shell.offsetHeight > 0`)
	shownFrame(host, "#b").WaitText("#block-caption", "ñ.py")
	last := shownFrame(host, "#c")
	askToRun(last)
	last.WaitText("#block-run-alone", "Only this one")

	host.Eval(`document.body.style.color = "white"`, nil)
	last.WaitJS(`document.documentElement.dataset.theme === "dark"`)

	// The site goes to another page by itself: it removes one block, rewrites one and adds one.
	added, _ := json.Marshal(mkDocs) // text always can be
	host.Eval(`history.pushState(null, "", "/two"); a.removeChild(a.firstChild); b.querySelector("code").textContent = "print(2)";
		shell.insertAdjacentHTML("afterend", "<section id=d>" + `+string(added)+` + "</section>")`, nil)
	wantCode(t, shownFrame(host, "#d"), listedCode)
	host.WaitJS(`a.childNodes.length === 0`)
	wantCode(t, shownFrame(host, "#b"), "print(2)")
	host.AssertNoErrors()
}
