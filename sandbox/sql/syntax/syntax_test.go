package syntax

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// outline writes a tree without its positions and its empty fields.
func outline(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return outline(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, outline(v.Index(i)))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case reflect.Struct:
	default:
		return fmt.Sprint(v)
	}
	switch node := v.Interface().(type) {
	case Name:
		return node.String()
	case Literal:
		return fmt.Sprintf("%q", node.Text)
	case Call:
		if node.Over == nil && node.Filter == nil && !node.Distinct {
			return node.Name + outline(reflect.ValueOf(node.Args))
		}
	}
	for i := range v.NumField() {
		if name := v.Type().Field(i).Name; name != "Position" && !v.Field(i).IsZero() {
			parts = append(parts, name+":"+outline(v.Field(i)))
		}
	}
	return "{" + strings.Join(parts, " ") + "}"
}

var expressions = map[string]string{
	"a OR b AND NOT c = 1":                           `OR[a AND[b NOT[=[c "1"]]]]`,
	"1 - -2 * -x || 'a'":                             `||[-["1" *["-2" NEGATIVE[x]]] "a"]`,
	"a NOT BETWEEN 1 AND 2 AND b <> 3":               `AND[NOT[BETWEEN[a "1" "2"]] NOT[=[b "3"]]]`,
	"a is distinct from b":                           `NOT[<=>[a b]]`,
	"case a when 1 then 2 else 3 end":                `CASE[=[a "1"] "2" "3"]`,
	`'it''s' "a\n\u00e9\%" r'\d'`:                    `"it'sa\né\\%\\d"`,
	"concat(‘año’, “b”, 'c’')":                       `concat["año" "b" "c’"]`,
	"`a``b`.2024_x + 1.5e3bd + .5":                   "+[+[a`b.2024_x \"1.5E3BD\"] \".5\"]",
	"trim(leading 'x' from substr(a from 2))":        `ltrim["x" substring[a "2"]]`,
	"datediff(day, a, b) + datediff(day, b)":         `+[timestampdiff["day" a b] datediff[day b]]`,
	"d - interval '7 days' - interval -1 hour":       `-[-[d {Amount:7 Unit:DAY}] {Amount:-1 Unit:HOUR}]`,
	"m['a'].b::array<array<int>>":                    `{Value:{Of:[][m "a"] Name:b} To:{Name:ARRAY Fields:[{Type:{Name:ARRAY Fields:[{Type:{Name:INT}}]}}]}}`,
	"((select 1) + 2)":                               `+[{Query:{Body:{Items:[{Value:"1"}]}}} "2"]`,
	"sum(a) over (order by b desc rows 2 preceding)": `{Name:sum Args:[a] Over:{OrderBy:[{Value:b Descending:true}] Frame:{From:{Side:-1 Offset:"2"}}}}`,
}

func TestExpressions(t *testing.T) {
	for text, want := range expressions {
		e, err := ParseExpr(text, DefaultLimits())
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := outline(reflect.ValueOf(e)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

var statements = map[string]string{
	"create database if not exists k":                           `{Name:k IfNotExists:true}`,
	"drop schema k cascade":                                     `{Name:k Cascade:true}`,
	"create table t\nselect 1":                                  `{Name:t As:{Body:{Items:[{Value:"1"}]}}}`,
	"use c.k":                                                   `{Name:c.k}`,
	"show tables in k like 'a*'":                                `{What:TABLES Name:k Like:a*}`,
	"desc table extended k.t":                                   `{Name:k.t Extended:true}`,
	"drop table if exists t purge":                              `{Name:t IfExists:true Purge:true}`,
	"set spark.wap.branch = audit-1":                            `{Key:spark.wap.branch Value:audit-1}`,
	"call c.system.f('t', n => 1)":                              `{Name:c.system.f Args:[{Value:"t"} {Name:n Value:"1"}]}`,
	"delete from t x where a":                                   `{Target:{Table:t Alias:x} Where:a}`,
	"update t set a.b = default":                                `{Target:{Table:t} Set:[{Column:a.b Value:{}}]}`,
	"insert overwrite t (a) values 1":                           `{Table:t Overwrite:true Columns:[a] Query:{Body:{Rows:[["1"]]}}}`,
	"alter table t rename to k.u":                               `{Table:t Change:{To:k.u}}`,
	"alter table t drop columns a, b":                           `{Table:t Change:{Columns:[a b]}}`,
	"alter table t alter a drop not null":                       `{Table:t Change:{Columns:[{Name:a NotNull:false}]}}`,
	"alter table t unset tblproperties ('a')":                   `{Table:t Change:{Properties:[{Key:a}] Unset:true}}`,
	"alter table t set identifier fields a, b":                  `{Table:t Change:{Fields:[a b]}}`,
	"alter table t add column s.a int default 1 after b":        `{Table:t Change:{Columns:[{Name:s.a Type:{Name:INT} Default:"1" Place:{After:b}}]}}`,
	"alter table t replace partition field d with DAY(ts) as x": `{Table:t Change:{Drop:{Args:[d]} Add:{Function:day Args:[ts]} As:x}}`,
	"alter table t write ordered by a, b desc":                  `{Table:t Change:{By:[{Transform:{Args:[a]} NullsFirst:true} {Transform:{Args:[b]} Descending:true}]}}`,
	"alter table t create tag v as of version 7 retain 2 days":  `{Table:t Change:{Name:v Tag:true Version:"7" Retain:{Amount:2 Unit:DAY}}}`,
	"create table t (a decimal(9, 2) not null) using iceberg tblproperties ('v' = 3) partitioned by (bucket(4, a))":                                                              `{Name:t Columns:[{Name:a Type:{Name:DECIMAL Params:[9 2]} NotNull:true}] Using:iceberg PartitionedBy:[{Function:bucket Args:["4" a]}] Properties:[{Key:v Value:3}]}`,
	"merge into t using s on a when matched and b then delete when matched then update set * when not matched then insert (a) values (1) when not matched by source then delete": `{Target:{Table:t} Source:{Name:s} On:a Clauses:[{Condition:b Action:DELETE} {Action:UPDATE Star:true} {When:1 Action:INSERT Set:[{Column:a Value:"1"}]} {When:2 Action:DELETE}]}`,
	"select a b from t version as of 'v' x left join u using (a) limit 1":                                                                                                        `{Body:{Items:[{Value:a Alias:b}] From:{Kind:LEFT Left:{Relation:{Name:t Version:"v"} Alias:x} Right:{Name:u} Using:[a]}} Limit:"1"}`,
	"values 1 union all values 2 intersect values 3":                                                                                                                             `{Body:{Operator:UNION All:true Left:{Rows:[["1"]]} Right:{Operator:INTERSECT Left:{Rows:[["2"]]} Right:{Rows:[["3"]]}}}}`,
}

func TestStatements(t *testing.T) {
	for text, want := range statements {
		script, err := Parse(text, DefaultLimits())
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := outline(reflect.ValueOf(script[0].Statement)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestPastedText(t *testing.T) {
	script, err := Parse("\ufeff-- a; b\r\nUSE\u00a0k;; /* c /* d; */ */\r\n\u200bSELECT ';' -- e\r;SELEC", DefaultLimits())
	got := fmt.Sprint(script[0].Position, script[0].Text, script[1].Position, script[1].Text, len(script), err)
	if want := "{2 1}USE\u00a0k{3 2}SELECT ';'2 4:2: " + `sql_syntax found="SELEC" suggestion="SELECT"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

var mistakes = map[string]string{
	"select * form t":                                      `1:10: sql_syntax found="form" suggestion="FROM"`,
	"select a form t":                                      `1:10: sql_syntax found="form" suggestion="FROM"`,
	"select a from t wher a = 1":                           `1:17: sql_syntax found="wher" suggestion="WHERE"`,
	"select a from t group a":                              `1:23: sql_syntax expected="BY" found="a"`,
	"select a,\nfrom t":                                    `1:9: sql_trailing_comma`,
	"select 'é', 'b":                                       `1:13: sql_unclosed opening="'"`,
	"select 1 /* a":                                        `1:10: sql_unclosed opening="/*"`,
	"select a from t where ":                               `1:22: sql_unfinished after="where"`,
	"select 1\nselect 2":                                   `2:1: sql_no_semicolon`,
	"select * from t\nshow tables":                         `2:1: sql_no_semicolon found="show"`,
	"select 1\ncall system.f()":                            `2:1: sql_no_semicolon found="call"`,
	"select 1\ndelete from t":                              `2:1: sql_no_semicolon found="delete"`,
	"create table t (a int)\nselect 1":                     `2:1: sql_no_semicolon`,
	"values ('O'Brien')":                                   `1:12: sql_early_quote found="Brien"`,
	"values ('Lima’, 'Perú’)":                              `1:18: sql_early_quote found="Perú"`,
	"select ´Lima´":                                        `1:8: sql_syntax found="´" suggestion="'"`,
	"select a from t — nota":                               `1:17: sql_syntax found="—" suggestion="--"`,
	"# nota\nselect 1":                                     `1:1: sql_syntax found="#" suggestion="--"`,
	"select a = 1 && b":                                    `1:14: sql_syntax found="&&" suggestion="AND"`,
	"```sql\nselect 1\n```":                                "1:1: sql_syntax expected=\"\" found=\"```sql\"",
	"select * from k.t$files":                              `1:18: sql_other_dialect found="t$files" spark="t.files"`,
	"create table t (a int) partitioned by (bucket(a, 4))": `1:40: sql_other_dialect found="bucket(a, …)" spark="bucket(4, a)"`,
	"comment on database k is 'a'":                         `1:1: not_offered`,
	"show user functions":                                  `1:1: not_offered`,
	"select año from t":                                    `1:8: sql_needs_quotes name="año"`,
	"alter table t add a int":                              `1:19: sql_syntax expected="COLUMN · COLUMNS · PARTITION FIELD"`,
	`select * from k."t$files"`:                            `1:17: sql_other_dialect found="\"t$files\"" spark="t.files"`,
	"create table t (a varchar)":                           `1:19: sql_other_dialect found="VARCHAR" spark="STRING"`,
	"create table t (a int) with (a=1)":                    `1:24: sql_other_dialect`,
	"alter table t execute optimize":                       `1:15: sql_other_dialect`,
	"create or replace view v as select":                   `1:1: not_offered construct="CREATE VIEW"`,
	"select a from t group by rollup(a)":                   `1:26: not_offered construct="ROLLUP"`,
	"select interval 1 day 2 hours":                        `1:8: not_offered construct="interval 1 day 2 hours"`,
	"select " + strings.Repeat("(", 99):                    `1:58: sql_too_deep limit="50"`,
	strings.Repeat(" ", 100_001):                           `1:1: sql_too_long limit="100000"`,
	"merge into t using s on a when matched then delete when matched then delete": `1:52: sql_merge_order`,
}

func TestMistakes(t *testing.T) {
	for text, want := range mistakes {
		if _, err := Parse(text, DefaultLimits()); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%.80s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestNearest(t *testing.T) {
	for name, want := range map[string]string{"ctiy": "city", "STOREID": "store_id", "ix": "", "price": ""} {
		if got := Nearest(name, []string{"id", "city", "store_id"}); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

// FuzzParse checks that an error is inside the text, and that a statement's own text gives the same tree.
func FuzzParse(f *testing.F) {
	for text := range expressions {
		f.Add("select " + text)
	}
	for _, texts := range []map[string]string{statements, mistakes} {
		for text := range texts {
			f.Add(text[:min(len(text), 300)])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		script, err := Parse(text, DefaultLimits())
		if mistake, located := errors.AsType[*Error](err); err != nil {
			if !located || mistake.Line < 1 || mistake.Column < 1 || mistake.Line+mistake.Column > len(text)+2 {
				t.Fatal(err)
			}
		}
		for _, source := range script {
			again, err := Parse(source.Text, DefaultLimits())
			if err != nil || len(again) != 1 || outline(reflect.ValueOf(again[0].Statement)) != outline(reflect.ValueOf(source.Statement)) {
				t.Fatalf("%q is read differently by itself: %v", source.Text, err)
			}
		}
	})
}
