-- A student's id is the hash of the first session token that wrote anything.
CREATE TABLE students (
    id      TEXT PRIMARY KEY,
    seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE logs (
    id      INTEGER PRIMARY KEY,
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    scope   TEXT NOT NULL,
    UNIQUE (student, scope)
) STRICT;

-- head is the op with its first rows. whole is set only when that is not all of
-- it, and comes last so that reading the other columns does not page it in.
CREATE TABLE ops (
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

CREATE TABLE marks (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    lesson  TEXT NOT NULL,
    item    TEXT NOT NULL,
    kind    TEXT NOT NULL,
    value   TEXT NOT NULL,
    at      INTEGER NOT NULL,
    PRIMARY KEY (student, lesson, item, kind)
) STRICT, WITHOUT ROWID;

-- Lessons as they were when students began them.
CREATE TABLE revisions (
    id         TEXT PRIMARY KEY,
    retired_at INTEGER,
    lesson     BLOB NOT NULL
) STRICT;

-- Logs, in the format of log.json. A shared link outlives its sharer's progress.
CREATE TABLE shares (
    code    TEXT PRIMARY KEY,
    student TEXT NOT NULL,
    digest  TEXT NOT NULL,
    log     BLOB NOT NULL,
    UNIQUE (student, digest)
) STRICT;

-- The lab that a student last replaced, so that replacing one loses nothing.
CREATE TABLE previous_labs (
    student TEXT PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    log     BLOB NOT NULL
) STRICT;

-- The hashes of a student's other tokens.
CREATE TABLE tokens (
    hash    TEXT PRIMARY KEY,
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX tokens_by_student ON tokens (student);

-- The hash of the one code with which a student can carry on elsewhere.
CREATE TABLE resume_codes (
    student    TEXT PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    hash       BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
