-- browser is shared by the tokens of one browser's cookie and frames, which sign
-- out together. An ended token is kept so that it can be refused.
ALTER TABLE tokens ADD COLUMN browser TEXT;
ALTER TABLE tokens ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;

-- The session that spent a code, which alone may send it again.
ALTER TABLE resume_codes ADD COLUMN used_by TEXT;

-- The part of a second after "at", so that two answers always have an order.
ALTER TABLE marks ADD COLUMN nanos INTEGER NOT NULL DEFAULT 0;

-- Labs that were replaced, in the format of log.json. own is true if the student
-- wrote any of the ops. summary is JSON; the server fills in a missing one.
CREATE TABLE saved_labs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    student  TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    saved_ns INTEGER NOT NULL,
    own      INTEGER NOT NULL,
    digest   TEXT NOT NULL,
    summary  BLOB,
    log      BLOB NOT NULL
) STRICT;

CREATE INDEX saved_labs_by_student ON saved_labs (student);

INSERT INTO saved_labs (student, saved_ns, own, digest, log)
    SELECT student, seen_at * 1000000000, TRUE, '', log FROM previous_labs JOIN students ON id = student;

DROP TABLE previous_labs;

-- Ops that were undone and can be redone. The columns are those of ops.
CREATE TABLE undone_ops (
    log       INTEGER NOT NULL REFERENCES logs ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    tag       TEXT NOT NULL,
    digest    TEXT NOT NULL,
    row_count INTEGER NOT NULL,
    bytes     INTEGER NOT NULL,
    refusal   BLOB,
    head      BLOB NOT NULL,
    whole     BLOB,
    PRIMARY KEY (log, position)
) STRICT;
