-- left_ns is when the student left the class, which keeps their row. id_given is
-- true when student_id came from a teacher, and not from the student.
ALTER TABLE members ADD COLUMN left_ns INTEGER;
ALTER TABLE members ADD COLUMN id_given INTEGER NOT NULL DEFAULT 0;

-- The marks that a class's staff may see: none from after a student left.
CREATE VIEW class_marks AS
    SELECT members.id AS member, class, marks.* FROM members JOIN marks USING (student)
    WHERE left_ns IS NULL OR at * 1000000000 + nanos <= left_ns;

-- A review's score and its comment may be by different people.
ALTER TABLE reviews RENAME COLUMN author TO scored_by;
ALTER TABLE reviews ADD COLUMN commented_by TEXT NOT NULL DEFAULT '';
UPDATE reviews SET commented_by = scored_by;

-- Schema 5 let an override stay above points that had been lowered. The note keeps
-- the number that was given.
UPDATE overrides SET points = a.points, note = format('%s (%g)', note, overrides.points)
    FROM assignments AS a WHERE a.id = assignment AND overrides.points > a.points;

-- The teacher or assistant who asked for a code. It is empty for the student or the owner.
ALTER TABLE resume_codes ADD COLUMN issued_by TEXT NOT NULL DEFAULT '';

-- The owner's key is too long to guess, so no browser needs to be told from others.
DROP TABLE known_browsers;

-- The ids and token hashes of students who deleted their own data, so that
-- restoring a backup does not bring them back.
CREATE TABLE erasures (
    hash  TEXT NOT NULL,
    at_ns INTEGER NOT NULL,
    PRIMARY KEY (hash, at_ns)
) STRICT, WITHOUT ROWID;

-- Up to schema 5 an op and its mark were two commits, so a log can lack its mark. A
-- step is done if its ops are in the log.
INSERT OR IGNORE INTO marks
    SELECT student, substr(scope, 10, instr(substr(scope, 10) || '/', '/') - 1), substr(tag, 6), 'done', 'yes', seen_at, 0
    FROM students JOIN logs ON logs.student = students.id JOIN ops ON ops.log = logs.id
    WHERE tag GLOB 'step *' AND scope GLOB '/lessons/*';

-- Only the engine can tell whether an exercise is solved. The server judges these
-- logs when it starts, and deletes each row as it does.
CREATE TABLE unjudged_logs (
    log INTEGER PRIMARY KEY REFERENCES logs ON DELETE CASCADE
) STRICT;

INSERT INTO unjudged_logs
    SELECT id FROM logs WHERE scope GLOB '/lessons/*/exercises/*' AND NOT EXISTS (
        SELECT 1 FROM marks WHERE student = logs.student AND kind = 'done' AND logs.scope = '/lessons/' || lesson || '/exercises/' || item);

-- Typed code that was replaced by code which was not an edit of it.
CREATE TABLE earlier_code (
    id      INTEGER PRIMARY KEY,
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    scope   TEXT NOT NULL,
    code    TEXT NOT NULL
) STRICT;

CREATE INDEX earlier_code_by_editor ON earlier_code (student, scope);
