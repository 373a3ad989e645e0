launch.opening: Opening the activity…
launch.new_tab: "If it does not open here, your browser does not let it work inside this page. Open it by itself: your work counts the same."
launch.registered: The platform is registered
launch.registered_next: Témpano now accepts `{{.issuer}}`. What is left is to turn the tool on in the platform.
launch.preview: Teacher's view, not marked
launch.class: See the class
launch.ended: Your work is still saved. To go on, open the activity again from your course.
launch.come_back: Nothing is deleted. To come back, open the activity from your course.
launch.me_lead: You came in through your course's platform. Open the activity there, on any device, and you will find your work. Your marks are sent to that platform.
launch.others_note: If you left your session open on another computer, end it from here. Nothing is deleted.
launch.delete_note: Marks that were already sent stay in the platform. If you solve exercises again, the new mark replaces them, even if it is lower.

pick.title: Choose what to add to the course
pick.empty: Tick at least one lesson.
pick.exercises:
  one: "{{.n}} exercise"
  other: "{{.n}} exercises"
pick.no_exercises: no exercises, so no mark
pick.ungraded: For practice only, with no mark
pick.add: Add to the course
pick.returning: Going back to the course…

homework.no_due: No due date
platform_class.tag: A platform's course
platform_class.empty: Nobody has come in yet.
platform_class.entry: Your students come in through the platform. They appear here when they open an activity.
platform_class.sign_in: If your course is in Moodle, Canvas or another platform, you need no key. Open a Témpano activity there.
platform_class.assignments: Add a graded Témpano activity in the platform. It appears here as soon as someone opens it.
platform_class.own_assignment: The marks of an assignment made here are not sent to the platform. To have them sent, add the activity there.
platform_class.sessions_lead: If they left a session open on another computer, end them all. Nothing is deleted, and they come back through the platform.
platform_class.sessions_ended: Their sessions have ended. They come back through the platform.
platform_roster.none: The platform does not offer its list of students, so you see only those who have come in.
platform_roster.reading: The list is being read from the platform. Reload the page in a few seconds.
platform_roster.read: List read from the platform on {{.when}}
platform_roster.failed: The list of students could not be read.
platform_roster.reread: Read the list again

unsent.title: Sending to the platform
unsent.none: No mark is waiting to be sent.
unsent.count:
  one: "{{.n}} mark has not reached the platform yet."
  other: "{{.n}} marks have not reached the platform yet."
unsent.waiting: It is waiting for its turn.
unsent.next_try: "Next try: {{.when}}"
unsent.resend: Send again
unsent.resend_all: Send every mark again
unsent.resend_note: A mark that is sent again may replace one that someone changed in the platform.
platform_failure.unreachable: The platform does not answer.
platform_failure.busy: The platform asked us to wait.
platform_failure.broken: The platform had an error.
platform_failure.denied: The platform gives Témpano no access. Ask its administrator to turn on the grade and roster services for this tool, and to check the tool's keyset URL.
platform_failure.refused: The platform refused it. Check that the activity exists and is published, that the person is still in the course, and that nobody changed their mark there.
platform_failure.foreign_address: Nothing was sent, because this address is not registered. If it is your platform's, ask whoever runs Témpano to add it under “Other addresses”.
platform_failure.removed: The platform is no longer registered on this server.
platform_failure.too_long: The course has more students than this server takes in a class.

platforms.link: Moodle, Canvas and other platforms
platforms.title: Platforms
platforms.lead: Connect Témpano to Moodle, Canvas or another platform with LTI 1.3. Students come in from their course, and their marks reach its gradebook by themselves.
platforms.needs_https: The platform needs public HTTPS addresses, and those on this page do not meet that requirement. Start Témpano with `--domain`, or with `--base-url` if it is behind a proxy.
platforms.refusals: Latest refused attempts
platforms.refusals_lead: A site that is not registered cannot show Témpano inside its pages, so people there see only an empty box. Anyone can cause these notices. Register only addresses that you know are your platform's.
platforms.registered: Registered
platforms.add: Register a platform
platforms.paste: Paste this address into the platform, or send it to its administrator. It works once, for seven days at most. Do not publish it.
platforms.register_url: Registration URL
platforms.in_moodle: "In Moodle: Site administration › Plugins › External tool › Manage tools › Add LTI Advantage. Then activate the tool."
platforms.in_canvas: "In Canvas: Admin › Developer Keys › LTI Registration. Then turn the key on, and install the app by its Client ID."
platforms.by_hand: Register by hand
platforms.to_platform: 1. Copy this into the platform
platforms.launch_url: Tool URL, redirect URL and deep linking URL
platforms.login_url: Login URL (OpenID Connect)
platforms.keys_url: Public keyset URL (JWKS)
platforms.parameters: Custom parameters, for the due date
platforms.services: Also turn on deep linking, grades (AGS), the roster (NRPS) and sharing names. Email addresses are not needed.
platforms.from_platform: 2. Copy here what the platform gives you
platforms.register: Register
platforms.change: Change or remove
platforms.delete: Remove the platform
platforms.delete_lead: If you remove it, nobody can come in through it and it gets no more marks. Its classes, work and marks stay here.
platforms.key: Replace the signing key
platforms.key_lead: Témpano signs with a key that is in its backups. Replace it if someone else has got hold of one. Platforms find the new key at the same URL.
platforms.key_replaced: The signing key was replaced. Make a new backup.
platform_field.issuer: Issuer
platform_field.issuer_hint: in Moodle, “Platform ID”
platform_field.client_id: Client ID
platform_field.client_id_hint: client_id
platform_field.deployment_id: Deployment ID
platform_field.deployment_id_hint: separate several with spaces
platform_field.auth_url: Authentication request URL
platform_field.auth_url_hint: auth_url
platform_field.token_url: Access token URL
platform_field.token_url_hint: token_url
platform_field.jwks_url: The platform's public keyset URL
platform_field.jwks_url_hint: jwks_url
platform_field.sites: Other addresses
platform_field.sites_hint: sites; where courses are opened, if it is none of the above, such as https://school.instructure.com

problem.withheld_undated.title: The solution cannot be seen yet.
problem.withheld_undated.text: This is part of an assignment. Its answers are withheld until your teacher opens them.
problem.launched_role.title: Your role in the course that you opened last does not allow that.
problem.launched_role.text: For another class, open an activity of that course. If you have a key, sign out and use it.
problem.bad_platform.title: The field `{{.field}}` is missing or not valid.
problem.bad_platform.text: Copy it whole from the platform. An address must begin with `https://`, except on this same machine.
problem.platform_taken.title: Another registration has that issuer and client ID.
problem.platform_taken.text: Change that one, or remove it first.
problem.from_platform.title: Someone who comes through a platform uses no codes, and is merged with nobody.
problem.from_platform.text: To find their work on any device, they only need to open the activity from the course.
problem.lti_incomplete.title: Something is missing from what the platform sent.
problem.lti_incomplete.text: "`{{.value}}` did not arrive, or could not be read. Open the activity from a course, while signed in. If it happens again, the platform's administrator should check that the tool uses LTI 1.3 and the addresses on Témpano's “Platforms” page."
problem.lti_unknown_platform.title: This platform is not registered in Témpano.
problem.lti_unknown_platform.text: "Whoever runs Témpano must register it on the “Platforms” page, with exactly these values: `{{.value}}`."
problem.lti_unknown_site.title: This address of the platform is not registered.
problem.lti_unknown_site.text: If `{{.value}}` is your platform's, whoever runs Témpano must add it on the “Platforms” page, under “Other addresses”.
problem.lti_declined.title: The platform did not confirm who you are.
problem.lti_declined.text: It answered `{{.value}}`. Sign in to it, and open the activity again. If it happens again, its administrator should check the tool's redirect URL.
problem.lti_state.title: This launch has lapsed, or did not begin here.
problem.lti_state.text: Go back to the course, reload the page, and open the activity again.
problem.lti_other_browser.title: We could not check that the launch began in this browser.
problem.lti_other_browser.text: It may block cookies inside other pages. Try a new tab. If that fails too, ask your teacher to set the activity to open in a new window.
problem.lti_algorithm.title: The launch is signed in a way that we do not accept.
problem.lti_algorithm.text: It uses `{{.value}}`, and LTI 1.3 requires `RS256`. Tell the platform's administrator.
problem.lti_keys.title: We could not read the platform's keys.
problem.lti_keys.text: "Try again in a minute. If it happens again, whoever runs Témpano should check this address on the “Platforms” page: `{{.value}}`."
problem.lti_signature.title: The launch's signature is not the registered platform's.
problem.lti_signature.text: It matches no key at `{{.value}}`. Whoever runs Témpano should check, on the “Platforms” page, that this is the platform's keyset URL.
problem.lti_issuer.title: The launch comes from another issuer.
problem.lti_issuer.text: It says that it is from `{{.value}}`. Whoever runs Témpano should compare that with the issuer on the “Platforms” page.
problem.lti_audience.title: The launch is for another tool.
problem.lti_audience.text: It is addressed to `{{.value}}`. Whoever runs Témpano should compare that with the client ID on the “Platforms” page.
problem.lti_deployment.title: This installation of the tool is not registered.
problem.lti_deployment.text: Whoever runs Témpano must add the deployment ID `{{.value}}` to the platform, on the “Platforms” page.
problem.lti_nonce.title: The platform's answer belongs to another launch.
problem.lti_nonce.text: Go back to the course, reload the page, and open the activity again. If it happens again, tell the platform's administrator.
problem.lti_expired.title: The launch has expired.
problem.lti_expired.text: Open the activity again from the course. If it happens again, the platform's clock or this server's is wrong. This server's reads `{{.value}}` UTC.
problem.lti_replayed.title: This launch has been used already.
problem.lti_replayed.text: Each one works once. Go back to the course, reload the page, and open the activity again.
problem.lti_unsupported.title: Témpano does not answer this kind of request.
problem.lti_unsupported.text: The platform asked for `{{.value}}`. Add Témpano as an activity or an assignment of the course, with LTI 1.3.
problem.lti_unknown_lesson.title: This server does not have that lesson.
problem.lti_unknown_lesson.text: The link asks for `{{.value}}`. Your teacher must edit the activity, and select its content again.
problem.lti_no_lesson.title: This activity is graded, but has no lesson.
problem.lti_no_lesson.text: Your teacher must edit it and select its content, or give it a custom parameter such as `lesson=add-column`.
problem.lti_student_picks.title: Only the course's staff can pick lessons.
problem.lti_student_picks.text: The platform says that you are a student of this course. If you are viewing the course as a student, go back to your own role.
problem.lti_invitation.title: This registration URL has been used, or has expired.
problem.lti_invitation.text: Ask whoever runs Témpano for a new one. It is on their “Platforms” page.
problem.lti_not_registered.title: The registration could not be completed.
problem.lti_not_registered.text: The cause was `{{.value}}`. Try again with the same URL, or use “Register by hand” on Témpano's “Platforms” page.
