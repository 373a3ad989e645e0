-- Teachers and assistants. The server's owner has no row. One who was revoked is
-- kept, so that sending their invitation again does not bring them back.
CREATE TABLE staff (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    role    TEXT NOT NULL,
    revoked INTEGER NOT NULL
) STRICT;

CREATE TABLE class_staff (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    staff TEXT NOT NULL REFERENCES staff ON DELETE CASCADE,
    PRIMARY KEY (class, staff)
) STRICT, WITHOUT ROWID;

-- One way for staff to sign in. No other table depends on it.
CREATE TABLE staff_keys (
    staff TEXT PRIMARY KEY REFERENCES staff ON DELETE CASCADE,
    hash  TEXT NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;

-- NULL for the owner.
ALTER TABLE sign_ins ADD COLUMN staff TEXT REFERENCES staff ON DELETE CASCADE;

-- request identifies the sending of the form that made the class.
ALTER TABLE classes ADD COLUMN request TEXT;
ALTER TABLE classes ADD COLUMN asks_id INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX classes_by_request ON classes (request);

-- student_id is the one that the school gave. kept_apart is true once a teacher has
-- said that this member is not the others who typed it.
ALTER TABLE members ADD COLUMN student_id TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN kept_apart INTEGER NOT NULL DEFAULT 0;

-- The students whom a teacher expects.
CREATE TABLE rosters (
    class      TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    student_id TEXT NOT NULL,
    name       TEXT NOT NULL,
    PRIMARY KEY (class, position)
) STRICT, WITHOUT ROWID;

-- Students who were removed from a class, until they have read so.
CREATE TABLE removals (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    class   TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (student, class)
) STRICT, WITHOUT ROWID;

-- zone is an IANA name.
CREATE TABLE assignments (
    id           TEXT PRIMARY KEY,
    class        TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    title        TEXT NOT NULL,
    due_ns       INTEGER NOT NULL,
    zone         TEXT NOT NULL,
    points       REAL NOT NULL,
    withhold     INTEGER NOT NULL,
    late_percent INTEGER NOT NULL,
    UNIQUE (class, title)
) STRICT;

-- An assignment's exercises, as they were when their lesson was assigned.
CREATE TABLE tasks (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    lesson     TEXT NOT NULL,
    item       TEXT NOT NULL,
    position   INTEGER NOT NULL,
    weight     INTEGER NOT NULL,
    excused    INTEGER NOT NULL,
    PRIMARY KEY (assignment, lesson, item)
) STRICT, WITHOUT ROWID;

CREATE INDEX tasks_by_lesson ON tasks (lesson);

CREATE TABLE extensions (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student    TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    due_ns     INTEGER NOT NULL,
    PRIMARY KEY (assignment, student)
) STRICT, WITHOUT ROWID;

CREATE INDEX extensions_by_student ON extensions (student);

-- author is a name, and is empty for the owner.
CREATE TABLE overrides (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student    TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    points     REAL NOT NULL,
    note       TEXT NOT NULL,
    author     TEXT NOT NULL,
    at         INTEGER NOT NULL,
    PRIMARY KEY (assignment, student)
) STRICT, WITHOUT ROWID;

CREATE INDEX overrides_by_student ON overrides (student);

CREATE TABLE reviews (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student    TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    lesson     TEXT NOT NULL,
    item       TEXT NOT NULL,
    percent    REAL,
    comment    TEXT NOT NULL,
    author     TEXT NOT NULL,
    PRIMARY KEY (assignment, student, lesson, item)
) STRICT, WITHOUT ROWID;

CREATE INDEX reviews_by_student ON reviews (student);

-- Until now, sending a written answer always showed the model one.
INSERT INTO marks
    SELECT student, lesson, item, 'model_seen', 'yes', at, nanos FROM marks WHERE kind = 'written';

-- A write for a student who was merged into another would be stored where no token
-- leads. It fails instead, so that it is never acknowledged.
CREATE TRIGGER no_return_after_merge AFTER INSERT ON students
WHEN EXISTS (SELECT 1 FROM tokens WHERE hash = NEW.id AND student <> NEW.id)
BEGIN
    SELECT RAISE(ABORT, 'the student was merged into another');
END;
