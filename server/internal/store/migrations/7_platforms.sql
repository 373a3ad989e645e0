-- Learning platforms that launch this server through LTI 1.3. deployments and sites are
-- JSON arrays. An id is never used twice, so that a launch under way cannot change platform.
CREATE TABLE platforms (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    issuer      TEXT NOT NULL,
    client_id   TEXT NOT NULL,
    deployments TEXT NOT NULL,
    auth_url    TEXT NOT NULL,
    token_url   TEXT NOT NULL,
    jwks_url    TEXT NOT NULL,
    sites       TEXT NOT NULL,
    paused_ns   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (issuer, client_id)
) STRICT;

-- The key that the server signs with, and the code of its registration link. They are
-- here and not in files so that a backup has them.
CREATE TABLE tool_secrets (
    name       TEXT PRIMARY KEY,
    secret     BLOB NOT NULL,
    expires_at INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE platform_users (
    issuer  TEXT NOT NULL,
    subject TEXT NOT NULL,
    student TEXT NOT NULL UNIQUE REFERENCES students ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject)
) STRICT, WITHOUT ROWID;

-- A failure, here and in platform_scores, is JSON or NULL.
CREATE TABLE platform_courses (
    class          TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    issuer         TEXT NOT NULL,
    deployment     TEXT NOT NULL,
    context        TEXT NOT NULL,
    platform       INTEGER REFERENCES platforms ON DELETE SET NULL,
    launched_at    INTEGER NOT NULL,
    roster_url     TEXT NOT NULL DEFAULT '',
    roster_read_ns INTEGER NOT NULL DEFAULT 0,
    roster_failure TEXT,
    UNIQUE (issuer, deployment, context)
) STRICT, WITHOUT ROWID;

-- changes grows in the commit of each write that may change a mark. queued is its value
-- when the marks were last compared with platform_scores.
CREATE TABLE platform_links (
    assignment TEXT PRIMARY KEY REFERENCES assignments ON DELETE CASCADE,
    class      TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    resource   TEXT NOT NULL,
    platform   INTEGER REFERENCES platforms ON DELETE SET NULL,
    line_item  TEXT NOT NULL,
    read_scope TEXT NOT NULL,
    lesson     TEXT NOT NULL,
    points     REAL NOT NULL,
    due_ns     INTEGER NOT NULL,
    read_ns    INTEGER NOT NULL,
    changes    INTEGER NOT NULL DEFAULT 1,
    queued     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class, resource)
) STRICT, WITHOUT ROWID;

-- The due time that a platform gives one student, where it is not the link's.
CREATE TABLE platform_dues (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student    TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    due_ns     INTEGER NOT NULL,
    PRIMARY KEY (assignment, student)
) STRICT, WITHOUT ROWID;

CREATE INDEX platform_dues_by_student ON platform_dues (student);

-- Each student's latest score. There is no older one to send. next_try_ns is NULL once it has arrived.
CREATE TABLE platform_scores (
    assignment   TEXT NOT NULL REFERENCES platform_links ON DELETE CASCADE,
    student      TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    given        REAL NOT NULL,
    maximum      REAL NOT NULL,
    complete     INTEGER NOT NULL,
    submitted_ns INTEGER NOT NULL,
    stamp_ns     INTEGER NOT NULL,
    next_try_ns  INTEGER,
    tries        INTEGER NOT NULL DEFAULT 0,
    failure      TEXT,
    PRIMARY KEY (assignment, student)
) STRICT, WITHOUT ROWID;

CREATE INDEX platform_scores_by_student ON platform_scores (student);
CREATE INDEX unsent_scores ON platform_scores (next_try_ns) WHERE next_try_ns IS NOT NULL;

-- Staff who came through a platform have a row for each class, which goes with their own data.
ALTER TABLE staff ADD COLUMN student TEXT REFERENCES students ON DELETE CASCADE;
CREATE INDEX staff_by_student ON staff (student);

-- A sign-in that a launch made ends with the token that the launch gave.
ALTER TABLE sign_ins ADD COLUMN token TEXT;

-- The platform's id of the student, in a roster that came from one.
ALTER TABLE rosters ADD COLUMN subject TEXT NOT NULL DEFAULT '';
