// The few names that the editor completes, the most used first.

const METHODS = `update_schema add_column rename_column delete_column update_column commit schema scan to_arrow
  to_pylist append overwrite delete upsert history snapshots current_snapshot snapshot_id refresh load_table
  create_table create_namespace create_namespace_if_not_exists from_pylist as_arrow inspect files plan_files
  move_first move_after move_before make_column_optional union_by_name set_identifier_fields manage_snapshots
  rollback_to_snapshot create_tag create_branch set_current_snapshot use_ref update_spec add_field remove_field
  transaction commit_transaction upgrade_table_version maintenance expire_snapshots column_names num_rows`.split(/\s+/);

const NAMES = `table catalog update print import load_catalog pyiceberg pyarrow Schema NestedField StringType
  IntegerType LongType DoubleType FloatType BooleanType DateType DecimalType TimestampType TimestamptzType StructType
  ListType MapType required= default_value= row_filter= selected_fields= snapshot_id= overwrite_filter= join_cols=
  branch= MonthTransform DayTransform BucketTransform True False None`.split(/\s+/);

const MOST_SHOWN = 3;

/**
 * @param {string} code
 * @param {number} cursor
 * @returns {{start: number, names: string[]}} where the word at the cursor starts, and what it may become
 */
function completions(code, cursor) {
  const line = code.slice(code.lastIndexOf("\n", cursor - 1) + 1, cursor).slice(-200);
  const [, dot, word] = /** @type {RegExpMatchArray} */ (line.match(/(\.?)(\w*)$/));
  const inTextOrComment = /["'#]/.test(line.replace(/"[^"]*"|'[^']*'/g, ""));
  const wanted = !inTextOrComment && word.length >= (dot ? 1 : 2) && !/\w/.test(code[cursor] ?? "");
  const names = wanted ? (dot ? METHODS : NAMES).filter((name) => name.startsWith(word) && name !== word) : [];
  return { start: cursor - word.length, names: names.slice(0, MOST_SHOWN) };
}

/** @type {import("./code_editor.js").Language} */
export const PYTHON = { name: "python", indent: 4, completions };
