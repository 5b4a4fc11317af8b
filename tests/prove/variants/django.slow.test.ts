import { expect, it } from 'vitest';
import { provenOf, reviewEdits, testOf } from './application.js';

const SITE = {
  'requirements.txt': 'django~=5.2\ndjangorestframework~=3.16\n',
  'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
execute_from_command_line(sys.argv)
`,
  'settings.py': `SECRET_KEY = "for tests"
INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions", "notes"]
MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware", "django.contrib.auth.middleware.AuthenticationMiddleware"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "real.sqlite3"}}
MIGRATION_MODULES = {"auth": None, "contenttypes": None, "sessions": None}
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
ROOT_URLCONF = "notes.urls"
`,
  'notes/__init__.py': '',
  'notes/models.py': `import uuid
from django.db import models

class Note(models.Model):
    code = models.UUIDField(default=uuid.uuid4, unique=True)
    owner = models.ForeignKey("auth.User", models.CASCADE)
    title = models.CharField(max_length=50)
    body = models.TextField(null=True)
    state = models.CharField(max_length=9, default="open", choices=[("open", "Open"), ("done", "Done")])

    def pages(self, size):
        return Note.objects.filter(owner=self.owner).count() // max(size, 1)
`,
  'notes/templates/notes/list.html':
    '{% for note in notes %}\n<li>{{ note.title }}</li>\n{% endfor %}\n',
  'notes/views.py': `from django.contrib.auth.decorators import login_required
from django.http import JsonResponse
from django.shortcuts import get_object_or_404, render
from .models import Note


@login_required
def index(request):
    return render(request, "notes/list.html", {"notes": Note.objects.filter(owner=request.user)})


@login_required
def detail(request, code):
    note = get_object_or_404(Note, code=code, owner=request.user)
    return JsonResponse({"title": note.title})


@login_required
def count(request):
    return JsonResponse({"count": Note.objects.count()})


def icon(request, code):
    return JsonResponse({"icon": {"open": "box"}.get(Note.objects.get(code=code).state)})


def first_line(request):
    return JsonResponse({"line": next(iter(request.FILES["text"]), b"").decode(errors="ignore")})
`,
  'notes/api.py': `from rest_framework import permissions, serializers, viewsets
from .models import Note


class NoteSerializer(serializers.ModelSerializer):
    class Meta:
        model = Note
        fields = ["id", "title", "body"]

    def validate(self, data):
        return data


class NoteViewSet(viewsets.ModelViewSet):
    queryset = Note.objects.all()
    serializer_class = NoteSerializer
    permission_classes = [permissions.IsAuthenticated]

    def perform_create(self, serializer):
        serializer.save(owner=self.request.user)
`,
  'notes/urls.py': `from django.urls import include, path
from rest_framework.routers import DefaultRouter
from . import api, views

router = DefaultRouter()
router.register("notes", api.NoteViewSet)
urlpatterns = [
    path("api/", include(router.urls)),
    path("notes/", views.index),
    path("notes/count/", views.count),
    path("notes/<uuid:code>/", views.detail),
    path("notes/<uuid:code>/icon/", views.icon),
    path("first-line/", views.first_line),
]
`,
  'notes/tests.py': `from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import TestCase
from rest_framework.test import APITestCase
from .models import Note


class Pages(TestCase):
    def setUp(self):
        self.user = User.objects.create(username="ann")
        self.note = Note.objects.create(owner=self.user, title="Milk")
        self.client.force_login(self.user)

    def test_index(self):
        self.assertContains(self.client.get("/notes/"), "Milk")

    def test_detail(self):
        response = self.client.get(f"/notes/{self.note.code}/")
        self.assertEqual(response.json()["title"], "Milk")

    def test_first_line(self):
        response = self.client.post("/first-line/", {"text": SimpleUploadedFile("a.txt", b"Tea")})
        self.assertEqual(response.json(), {"line": "Tea"})

    def test_pages(self):
        Note.objects.create(owner=self.user, title="Bread")
        self.assertEqual(self.note.pages(2), 1)


class Api(APITestCase):
    def create(self, **fields):
        return self.client.post("/api/notes/", fields, format="json")

    def test_create(self):
        self.client.force_authenticate(User.objects.create(username="bob"))
        self.assertEqual(self.create(title="Tea", body="Green").status_code, 201)
`,
};

it('proves a crash, two missing access checks and a query for every row in a Django site', async () => {
  const report = await reviewEdits(SITE, {
    'notes/views.py': [
      ['code=code, owner=request.user', 'code=code'],
      ['@login_required\ndef count', 'def count'],
    ],
    'notes/templates/notes/list.html': [['</li>', ' by {{ note.owner }}</li>']],
    'notes/api.py': [['return data', 'return {**data, "body": data["body"].strip()}']],
  });

  expect(provenOf(report)).toEqual([
    'high logic `POST /api/notes/` used to answer 201, and now raises KeyError',
    'high security `GET /notes/count/` now serves a caller that it used to refuse',
    'high security `GET /notes/{code}/` now serves a caller that it used to refuse',
    'medium performance `GET /notes/` now makes more queries with every row',
  ]);
  expect(report.findings.map(({ path }) => path)).toContain('notes/templates/notes/list.html');
  expect(testOf(report, 'crash')).toContain('data={"title": "Tea"}');
  expect(testOf(report, 'crash')).toContain('self.assertEqual(response.status_code, 201)');
  expect(testOf(report, 'crash')).not.toMatch(/class Pages|codecraft|pytest/);
  expect(report.comparison?.unreached).toEqual([]);
});

it('lists a new refusal and a new key, and accepts access that the title announces', async () => {
  const edits: Parameters<typeof reviewEdits>[1] = {
    'notes/views.py': [
      ['@login_required\ndef count', 'def count'],
      ['{"title": note.title}', '{"title": note.title, "length": len(note.title)}'],
    ],
    'notes/api.py': [
      [
        '        model = Note\n',
        '        model = Note\n        extra_kwargs = {"body": {"required": True}}\n',
      ],
    ],
  };
  const report = await reviewEdits(SITE, edits, { title: 'Make the count public' });

  expect(provenOf(report)).toEqual([]);
  const rows = report.behaviourChanges.map(
    ({ call, before, after }) => `${call}: ${before} -> ${after}`,
  );
  expect(rows).toContain('GET /notes/{self.note.code}/: 200, no length -> 200, length: 4');
  expect(rows).toContainEqual(
    expect.stringMatching(/^POST \/api\/notes\/ .*without body.*: 201.* -> 400/),
  );
  expect(rows).toContainEqual(
    expect.stringMatching(/^GET \/notes\/count\/ .*anonymous.*: 302.* -> 200/),
  );
});

it('proves crashes that need another choice in a column, or an empty upload', async () => {
  const report = await reviewEdits(SITE, {
    'notes/views.py': [
      ['.get(Note.objects.get(code=code).state)', '[Note.objects.get(code=code).state]'],
      ['next(iter(request.FILES["text"]), b"")', 'list(request.FILES["text"])[0]'],
    ],
  });

  const tests = report.findings.map(({ evidence }) => evidence.test).join('\n');
  expect(tests).toContain("Note.objects.update(state='done')");
  expect(tests).toContain('SimpleUploadedFile("a.txt", b"", "text/plain")');
});

it('counts queries on a page that the tests fill, and places a changed text in its template', async () => {
  const paged = {
    ...SITE,
    'notes/views.py': SITE['notes/views.py'].replace('request.user)})', 'request.user)[:10]})'),
    'notes/tests.py': SITE['notes/tests.py'].replace(
      'def test_index(self):\n',
      '$&        Note.objects.bulk_create(Note(owner=self.user, title="Egg") for _ in range(12))\n',
    ),
  };
  const report = await reviewEdits(paged, {
    'notes/views.py': [['request.user)[:10]', 'request.user).order_by("id")[:10]']],
    'notes/templates/notes/list.html': [['</li>', ' by {{ note.owner }}</li>']],
  });

  expect(provenOf(report)).toEqual([
    'medium performance `GET /notes/` now makes more queries with every row',
  ]);
  expect(report.behaviourChanges[0]?.path).toBe('notes/templates/notes/list.html');
});

it('compares a request whose test needs a helper that the change adds', async () => {
  const report = await reviewEdits(SITE, {
    'notes/api.py': [['return data', 'return {**data, "body": data["body"].strip()}']],
    'tests/helpers.py': [
      ['', 'def titled(title):\n    return {"title": title, "body": "Green"}\n'],
    ],
    'notes/tests.py': [
      ['from .models import Note', 'from tests.helpers import titled\nfrom .models import Note'],
      ['title="Tea", body="Green"', '**titled("Tea")'],
    ],
  });

  expect(provenOf(report)).toEqual([
    'high logic `POST /api/notes/` used to answer 201, and now raises KeyError',
  ]);
});

it('varies a test that needs the database and makes no request', async () => {
  const report = await reviewEdits(SITE, { 'notes/models.py': [['max(size, 1)', 'size']] });

  expect(provenOf(report)).toEqual([
    'high logic `self.note.pages(0) (with 0 for 2 in pages)` used to return, and now raises ZeroDivisionError',
  ]);
  expect(report.comparison).toMatchObject({ functions: 1, unreached: [], inconclusive: [] });
});
