import { expect, it } from 'vitest';
import { workflowRunning } from '../../toolchains/python/recipes.js';
import { provenOf, reviewEdits, testOf } from './application.js';

const APP = {
  'requirements.txt':
    'fastapi\nhttpx\npython-multipart\npsycopg[binary]\nsqlalchemy~=2.0\npytest\n',
  '.codecraft.yml': 'services: [postgres]\n',
  ...workflowRunning('pytest'),
  'tasks.py': `import uuid
from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException, UploadFile
from pydantic import BaseModel
from sqlalchemy import create_engine, text

engine = create_engine("postgresql+psycopg://postgres@localhost/postgres")
router = APIRouter(prefix="/tasks")


def query(sql, **values):
    with engine.begin() as connection:
        return connection.execute(text(sql), values).mappings().all()


def caller(authorization: str = Header("")):
    if not authorization:
        raise HTTPException(401)
    return authorization.removeprefix("Bearer ")


class NewTask(BaseModel):
    title: str
    tag: str | None = None


@router.post("")
def create(task: NewTask, user: str = Depends(caller)):
    sql = "insert into task values (:id, :title, :tag, :user) returning id"
    return query(sql, id=uuid.uuid4(), title=task.title, tag=task.tag, user=user)[0]


@router.post("/kind")
def kind_of(file: UploadFile):
    return file.filename.partition(".")[2]


@router.get("/{task_id}")
async def read(task_id: uuid.UUID, user: str = Depends(caller)):
    found = query("select * from task where id = :id and owner = :user", id=task_id, user=user)
    if not found:
        raise HTTPException(404)
    return found[0]


app = FastAPI()
app.include_router(router)
`,
  'tests/conftest.py': `import secrets, httpx, pytest
from fastapi.testclient import TestClient
from tasks import app, engine, text

@pytest.fixture(autouse=True)
def table():
    with engine.begin() as connection:
        connection.execute(text("create table if not exists task (id uuid, title text, tag text, owner text)"))

@pytest.fixture
def anyio_backend(): return "asyncio"

@pytest.fixture
def client(): return TestClient(app)

@pytest.fixture
async def async_client():
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test") as client:
        yield client

@pytest.fixture
def ann(): return {"Authorization": f"Bearer {secrets.token_hex()}"}

@pytest.fixture
def bob(): return {"Authorization": f"Bearer {secrets.token_hex()}"}
`,
  'tests/test_tasks.py': `import pytest


def test_create(client, bob):
    assert client.post("/tasks", json={"title": "Wash", "tag": "home"}, headers=bob).status_code == 200


def test_kind(client):
    assert client.post("/tasks/kind", files={"file": ("a.csv", b"Wash", "text/csv")}).json() == "csv"


@pytest.mark.anyio
async def test_read(async_client, ann):
    task = (await async_client.post("/tasks", json={"title": "Cook", "tag": "home"}, headers=ann)).json()
    response = await async_client.get(f"/tasks/{task['id']}", headers=ann)
    assert response.json()["title"] == "Cook"
`,
};

const NEW_ROUTE = `@router.get("/{task_id}/words")
def words(task_id: uuid.UUID, per_line: int = 5, user: str = Depends(caller)):
    found = query("select title from task where id = :id", id=task_id)
    return sum(len(task["title"].split()) for task in found) / per_line


app = FastAPI()`;

it('proves bugs in a FastAPI application on PostgreSQL, also in a route that has no test', async () => {
  const report = await reviewEdits(APP, {
    'tasks.py': [
      ['tag=task.tag,', 'tag=task.tag.lower(),'],
      [' and owner = :user"', '"'],
      ['app = FastAPI()', NEW_ROUTE],
      ['partition(".")[2]', 'split(".")[1]'],
    ],
  });

  expect(provenOf(report)).toEqual([
    'high logic The new route `GET /tasks/{task_id}/words` raises ZeroDivisionError',
    'high logic `POST /tasks/kind` used to answer 200, and now raises IndexError',
    'high logic `POST /tasks` used to answer 200, and now raises AttributeError',
    'high security `GET /tasks/{task_id}` now serves a caller that it used to refuse',
  ]);
  expect(testOf(report, 'access')).toMatch(/async def test_.*\(async_client, ann, bob\)/);
  expect(testOf(report, 'new-route')).toContain('per_line=0');
  // The ids and the owners differ in every run, and are no change of behaviour.
  expect(report.behaviourChanges.filter(({ before }) => /id: |owner: /.test(before))).toEqual([]);
});
