-- lessons is a JSON array of lesson ids.
CREATE TABLE classes (
    code       TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    lessons    TEXT NOT NULL,
    closed     INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

-- An id is never used twice, so that a stale page cannot act on someone else.
CREATE TABLE members (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    class     TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    student   TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    name      TEXT NOT NULL,
    joined_at INTEGER NOT NULL,
    UNIQUE (class, student)
) STRICT;

CREATE INDEX members_by_student ON members (student);

CREATE INDEX refused_ops ON ops (log) WHERE refusal IS NOT NULL;

-- The instructor's sessions.
CREATE TABLE sign_ins (
    hash       TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Browsers where the instructor has signed in, and how many more keys each may
-- try without waiting.
CREATE TABLE known_browsers (
    hash       TEXT PRIMARY KEY,
    tries      INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
