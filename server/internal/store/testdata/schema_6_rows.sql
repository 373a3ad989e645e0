-- What the fixture of schema 6 has beyond that of schema 5. Carla has left the class,
-- and the third student was removed from it.
INSERT INTO students (id, seen_at) VALUES ('carla', 1798196032), ('removed', 1798196032);
INSERT INTO members (class, student, name, joined_at, student_id, left_ns, id_given)
    VALUES ('VGTMDVJ', 'carla', 'Carla', 1798196032, '009', 1798196040000000000, TRUE);
INSERT INTO removals (student, class) VALUES ('removed', 'VGTMDVJ');
INSERT INTO tokens (hash, student, browser, ended) VALUES ('carla at home', 'carla', 'home', FALSE), ('carla at school', 'carla', 'school', TRUE);
INSERT INTO resume_codes (student, hash, expires_at, issued_by) VALUES ('carla', X'01', 1798196632, '5a1f0c7e9b3d4a62c8e17f05d2b6a934');
INSERT INTO sign_ins (hash, expires_at, staff) VALUES ('a sign-in', 1798239232, '5a1f0c7e9b3d4a62c8e17f05d2b6a934');
INSERT INTO erasures (hash, at_ns) VALUES ('erased', 1798196040000000000);
INSERT INTO earlier_code (student, scope, code) VALUES ('carla', '/lab', 'print("año")');

INSERT INTO logs (id, student, scope) VALUES (3, 'carla', '/lessons/add-column/exercises/same-files');
INSERT INTO ops SELECT 3, position, tag, digest, row_count, bytes, refusal, head, whole FROM ops WHERE log = 2 AND position < 2;
INSERT INTO undone_ops SELECT 3, position, tag, digest, row_count, bytes, refusal, head, whole FROM ops WHERE log = 2 AND position = 2;
INSERT INTO unjudged_logs (log) VALUES (3);
