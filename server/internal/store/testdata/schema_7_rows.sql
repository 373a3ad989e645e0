-- What the fixture of schema 7 has beyond that of schema 6: a course of a platform, with a
-- teacher, and a student whose mark has not arrived.
INSERT INTO platforms (id, issuer, client_id, deployments, auth_url, token_url, jwks_url, sites)
    VALUES (1, 'https://lms.example', 'cliente', '["7"]', 'https://lms.example/auth', 'https://lms.example/token', 'https://lms.example/keys', '["https://aula.example"]');
INSERT INTO tool_secrets (name, secret, expires_at) VALUES ('invitation', CAST('an invitation' AS BLOB), 1798800832);
INSERT INTO students (id, seen_at) VALUES ('diego', 1798196032), ('elena', 1798196032);
INSERT INTO platform_users (issuer, subject, student) VALUES ('https://lms.example', '41', 'diego'), ('https://lms.example', '42', 'elena');
INSERT INTO classes (code, name, lessons, closed, created_at) VALUES ('CDFGHJK', 'Datos III', '["add-column"]', TRUE, 1798196032);
INSERT INTO platform_courses (class, issuer, deployment, context, platform, launched_at, roster_url, roster_read_ns, roster_failure)
    VALUES ('CDFGHJK', 'https://lms.example', '7', 'curso', 1, 1798196032, 'https://lms.example/members', 1798196040000000000, '{"kind":"busy","detail":"429"}');
INSERT INTO members (class, student, name, joined_at) VALUES ('CDFGHJK', 'diego', 'Diego', 1798196032);
INSERT INTO rosters (class, position, student_id, name, subject) VALUES ('CDFGHJK', 0, '', 'Diego', '41');
INSERT INTO staff (id, name, role, revoked, student) VALUES ('elena in CDFGHJK', 'Elena', 'teacher', FALSE, 'elena');
INSERT INTO class_staff (class, staff) VALUES ('CDFGHJK', 'elena in CDFGHJK');
INSERT INTO tokens (hash, student, browser) VALUES ('elena at work', 'elena', 'work');
INSERT INTO sign_ins (hash, expires_at, staff, token) VALUES ('a launch', 1798239232, 'elena in CDFGHJK', 'elena at work');
INSERT INTO assignments VALUES ('linked', 'CDFGHJK', 'Columnas', 1798800000000000000, 'UTC', 10, FALSE, 0);
INSERT INTO tasks VALUES ('linked', 'add-column', 'same-files', 0, 1, FALSE);
INSERT INTO overrides VALUES ('linked', 'diego', 7.5, 'Oral', 'Elena', 1798196032);
INSERT INTO platform_links (assignment, class, resource, platform, line_item, read_scope, lesson, points, due_ns, read_ns, changes, queued)
    VALUES ('linked', 'CDFGHJK', 'enlace', 1, 'https://lms.example/items/1?type_id=7', '', 'add-column', 10, 1798800000000000000, 1798196040000000000, 2, 2);
INSERT INTO platform_dues (assignment, student, due_ns) VALUES ('linked', 'diego', 1798900000000000000);
INSERT INTO platform_scores (assignment, student, given, maximum, complete, submitted_ns, stamp_ns, next_try_ns, tries, failure)
    VALUES ('linked', 'diego', 7.5, 10, FALSE, 0, 1798196040000000000, 1798196050000000000, 1, '{"kind":"broken","detail":"500"}');
