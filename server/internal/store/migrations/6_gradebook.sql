-- The owner's key is too long to guess, so no browser needs to be told from others.
DROP TABLE known_browsers;

-- The ids and token hashes of students who deleted their own data, so that
-- restoring a backup does not bring them back.
CREATE TABLE erasures (
    hash  TEXT NOT NULL,
    at_ns INTEGER NOT NULL,
    PRIMARY KEY (hash, at_ns)
) STRICT, WITHOUT ROWID;
