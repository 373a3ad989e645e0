// What the word at the cursor may become, in SQL. Every name comes from the page.

const MOST_SHOWN = 4;
const BEFORE_TABLE = /\b(from|join|into|update|table|using|overwrite|describe)\s+$/i;

/** @param {HTMLElement} editor @param {string} list */
const wordsOf = (editor, list) => (editor.dataset[list] ?? "").split(" ");

/** @param {Element} holder @param {string} selector */
const textsIn = (holder, selector) => [...holder.querySelectorAll(selector)].map((element) => element.textContent ?? "");

/**
 * @param {HTMLElement} editor has the lists of words, and the tables with their columns
 * @returns {import("./code_editor.js").Language}
 */
export function sqlLanguage(editor) {
  return { name: "sql", indent: 2, grammar: grammarOf(editor), completions: (code, cursor) => completions(editor, code, cursor) };
}

/** @param {HTMLElement} editor */
function grammarOf(editor) {
  return {
    comment: { pattern: /--.*|\/\*[^]*?(?:\*\/|$)/g, greedy: true },
    string: { pattern: /'(?:\\[^]|[^\\'])*'|"(?:\\[^]|[^\\"])*"/g, greedy: true },
    name: { pattern: /`[^`]*`|\b[a-z_]\w*(?:\.\w+)+/gi, greedy: true },
    keyword: new RegExp(`\\b(?:${wordsOf(editor, "keywords").join("|")})\\b`, "i"),
    number: /\b\d+(?:\.\d+)?\b/,
  };
}

/**
 * @param {HTMLElement} editor
 * @param {string} code
 * @param {number} cursor
 */
function completions(editor, code, cursor) {
  const line = code.slice(code.lastIndexOf("\n", cursor - 1) + 1, cursor).slice(-200);
  const typed = /** @type {RegExpMatchArray} */ (line.match(/[\p{L}\w.]*$/u))[0];
  const wantsTable = BEFORE_TABLE.test(code.slice(Math.max(0, cursor - typed.length - 40), cursor - typed.length));
  const inTextOrComment = /['"`]|--/.test(line.replace(/'(?:\\.|[^\\'])*'|"[^"]*"|`[^`]*`/g, ""));
  if (inTextOrComment || /\w/.test(code[cursor] ?? "") || (typed === "" && !wantsTable)) return { start: cursor, names: [] };

  const tables = [...editor.querySelectorAll("[data-table]")];
  const tableNames = textsIn(editor, "[data-insert-table]");
  const named = tables.filter((_, i) => code.toLowerCase().includes(tableNames[i].split(".")[1].toLowerCase()));
  const columns = (named.length > 0 ? named : tables).flatMap((table) => textsIn(table, "[data-insert-column]"));

  const owner = typed.slice(0, typed.lastIndexOf(".") + 1);
  /** @param {string[]} names @param {string} word */
  const offer = (names, word) => ({ start: cursor - word.length, names: matching(names, word) });
  if (owner === "") {
    // Keywords follow the letter case in which they are begun.
    const keywords = wordsOf(editor, "keywords").map((word) => (typed === typed.toLowerCase() ? word.toLowerCase() : word));
    return offer(wantsTable ? tableNames : [...columns, ...keywords, ...tableNames, ...wordsOf(editor, "functions")], typed);
  }
  const own = typed.slice(owner.length);
  if (/\bsystem\.$/i.test(owner)) return offer(wordsOf(editor, "procedures"), own);
  if (tableNames.some((name) => owner.toLowerCase().endsWith(`${name.toLowerCase()}.`))) return offer(wordsOf(editor, "metadata"), own);
  const whole = offer([...tableNames, ...columns], typed);
  // Anything else before a dot is taken for a table's alias.
  return whole.names.length > 0 || wantsTable ? whole : offer(columns, own);
}

/**
 * A table is also found by its name without its namespace.
 * @param {string[]} names
 * @param {string} word
 */
function matching(names, word) {
  const wanted = word.toLowerCase();
  const plain = (/** @type {string} */ name) => name.toLowerCase().replaceAll("`", "");
  if (names.some((name) => name.toLowerCase() === wanted)) return [];
  const found = names.filter((name) => plain(name).startsWith(wanted) || plain(name).split(".")[1]?.startsWith(wanted));
  return [...new Set(found)].slice(0, MOST_SHOWN);
}
