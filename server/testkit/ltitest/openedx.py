"""Serves Open edX's LTI 1.3 platform on loopback, for the tool at the URL in argv[1].

The endpoints, keys, tokens and checks are those of lti-consumer-xblock. This file stands
in only for the rest of the LMS: its block, its people and its gradebook. It prints the
fields that register it as one line of JSON, and ends when its input closes.
"""

import json
import sys
import threading
from datetime import UTC, datetime, timedelta
from socketserver import ThreadingMixIn
from types import SimpleNamespace
from wsgiref.simple_server import WSGIServer, make_server

import django
from django.conf import settings

TOOL, DATABASE = sys.argv[1:]
COURSE = "course-v1:Uni+Datos+2027"
BLOCK = "block-v1:Uni+Datos+2027+type@lti_consumer+block@tarea"
STUDENTS = 230


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


server = make_server("127.0.0.1", 0, None, Server)
settings.configure(
    SECRET_KEY="only for this test",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "lti_consumer"],
    MIDDLEWARE=["edx_django_utils.cache.middleware.RequestCacheMiddleware", f"{__name__}.as_teacher"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATABASE}},
    MIGRATION_MODULES={"auth": None, "contenttypes": None, "lti_consumer": None},
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
    LOGGING_CONFIG=None,
    OPENEDX_TELEMETRY=[],
    LMS_ROOT_URL=f"http://127.0.0.1:{server.server_port}",
    PLATFORM_NAME="Open edX",
    USAGE_ID_PATTERN=r"(?P<usage_id>block-v1:[^/]+)",
)
django.setup()

# These need the settings.
from django.core.management import call_command  # noqa: E402
from django.core.wsgi import get_wsgi_application  # noqa: E402
from django.http import HttpResponseRedirect, JsonResponse  # noqa: E402
from django.urls import include, path  # noqa: E402
from lti_consumer import api  # noqa: E402
from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.models import LtiConfiguration  # noqa: E402
from lti_consumer.plugin import compat, views  # noqa: E402
from opaque_keys.edx.keys import UsageKey  # noqa: E402

gradebook = {}
block = SimpleNamespace(
    display_name="Tarea de columnas",
    weight=20,
    due=datetime.now(UTC).replace(microsecond=0) + timedelta(hours=1),
    context_id=COURSE,
    lti_1p3_passport_id="",
    scope_ids=SimpleNamespace(usage_id=BLOCK),
    accept_grades_past_due=True,
    has_score=True,
    is_past_due=lambda: False,
    max_score=lambda: 20,
    set_user_module_score=lambda user, share, most, _comment: gradebook.update({user.id: share * most}),
)
compat.load_enough_xblock = compat.load_block_as_user = lambda _location: block
compat.get_user_from_external_user_id = lambda external_id: SimpleNamespace(id=external_id)
compat.user_has_studio_write_access = lambda _user, _course: True
compat.merge_course_forum_roles = lambda _course, members: members
compat.get_course_members = lambda _course: {
    n: {"id": n, "external_id": f"user-{n}", "roles": ["student" if n else "instructor"]} for n in range(STUDENTS + 1)
}
views.LtiNrpsContextMembershipViewSet.attach_external_user_ids = lambda _view, _members: None


def as_teacher(serve):
    def signed_in(request):
        request.user = SimpleNamespace(is_active=True)
        return serve(request)

    return signed_in


def launch_data(user, role):
    return Lti1p3LaunchData(
        user_id=user,
        user_role=role,
        config_id=config.config_id,
        resource_link_id=BLOCK,
        context_id=COURSE,
        context_type=["course_offering"],
        context_title="Datos - Uni",
    )


def pick(_request):
    start = api.get_lti_1p3_launch_start_url(launch_data("user-0", "instructor"), deep_link_launch=True)
    return HttpResponseRedirect(start)


def view(request):
    return HttpResponseRedirect(api.get_lti_1p3_content_url(launch_data(request.GET["user"], request.GET["role"])))


urlpatterns = [
    path("api/", include("lti_consumer.plugin.urls")),
    path("pick", pick),
    path("view", view),
    path("gradebook", lambda _request: JsonResponse(gradebook)),
]

call_command("migrate", run_syncdb=True, verbosity=0)
config = LtiConfiguration.objects.create(
    version=LtiConfiguration.LTI_1P3,
    config_store=LtiConfiguration.CONFIG_ON_DB,
    location=UsageKey.from_string(BLOCK),
    lti_1p3_oidc_url=f"{TOOL}/lti/login",
    lti_1p3_launch_url=f"{TOOL}/lti/launch",
    lti_advantage_deep_linking_enabled=True,
    lti_advantage_deep_linking_launch_url=f"{TOOL}/lti/launch",
    lti_advantage_enable_nrps=True,
)
config.lti_1p3_passport.lti_1p3_tool_keyset_url = f"{TOOL}/lti/jwks"
config.lti_1p3_passport.save()
shown = api.get_lti_1p3_launch_info(launch_data("user-0", "instructor"))

server.set_app(get_wsgi_application())
threading.Thread(target=server.serve_forever, daemon=True).start()
fields = {
    "issuer": settings.LMS_ROOT_URL,
    "client_id": shown["client_id"],
    "deployment_id": shown["deployment_id"],
    "auth_url": shown["oidc_callback"],
    "token_url": shown["token_url"],
    "jwks_url": shown["keyset_url"],
}
print(json.dumps(fields), flush=True)
sys.stdin.read()
