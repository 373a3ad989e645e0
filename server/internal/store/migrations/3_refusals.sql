-- The refusals that students' own ops have met, which outlast an undo.
CREATE TABLE refusals (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    scope   TEXT NOT NULL,
    code    TEXT NOT NULL,
    times   INTEGER NOT NULL,
    example BLOB NOT NULL,
    PRIMARY KEY (student, scope, code)
) STRICT, WITHOUT ROWID;

INSERT INTO refusals
    SELECT student, scope, CAST(refusal AS TEXT) ->> 'code', count(*), min(refusal)
    FROM logs JOIN ops ON ops.log = logs.id
    WHERE refusal IS NOT NULL AND instr(tag, 'op ') = 1
    GROUP BY 1, 2, 3;

DROP INDEX refused_ops;
