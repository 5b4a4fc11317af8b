import { expect, it } from 'vitest';
import { provenOf, reviewEdits, testOf } from './application.js';

const APP = {
  'requirements.txt': 'flask~=3.1\nflask-sqlalchemy~=3.1\npytest\n',
  'teams.py': `from flask import Flask, abort, render_template, request, session
from flask_sqlalchemy import SQLAlchemy

db = SQLAlchemy()


class Bill(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    team = db.Column(db.String, nullable=False)
    kind = db.Column(db.Enum("expense", "refund"), nullable=False, default="expense")

    def position(self):
        return Bill.query.filter(Bill.id <= self.id).count()


def create_app():
    app = Flask(__name__)
    app.config.update(SECRET_KEY="for tests", SQLALCHEMY_DATABASE_URI="sqlite://")
    db.init_app(app)

    @app.before_request
    def check_team():
        team = (request.view_args or {}).get("team")
        if team and team != session.get("team"):
            abort(403)

    @app.post("/create")
    def create():
        session["team"] = request.form["name"]
        return ""

    @app.get("/<team>/")
    def overview(team):
        return render_template("overview.html", bills=Bill.query.filter_by(team=team).all())

    @app.post("/<team>/bills")
    def add_bill(team):
        db.session.add(Bill(team=team))
        db.session.commit()
        return ""

    @app.get("/<team>/bills/<int:number>")
    def bill(team, number):
        found = Bill.query.filter_by(team=team, id=number).first_or_404()
        label = found.kind.title()
        return {"kind": label}

    return app
`,
  'templates/overview.html': '{% for bill in bills %}\n<p>{{ bill.kind }}</p>\n{% endfor %}\n',
  'test_teams.py': `import pytest
from teams import create_app, db


@pytest.fixture
def client():
    app = create_app()
    with app.app_context():
        db.create_all()
    return app.test_client()


def test_overview(client):
    client.post("/create", data={"name": "red"})
    assert client.get("/red/").status_code == 200


def test_bill(client):
    client.post("/create", data={"name": "red"})
    client.post("/red/bills")
    assert client.get("/red/bills/1").json == {"kind": "Expense"}
`,
};

it("proves that a second tenant gets the first one's row, although the tests have only one", async () => {
  const report = await reviewEdits(APP, { 'teams.py': [['team=team, id=number', 'id=number']] });

  expect(provenOf(report)).toEqual([
    'high security `GET /{team}/bills/{number}` now serves a caller that it used to refuse',
  ]);
  expect(testOf(report, 'access')).toContain('client.get("/red2/bills/1")');
});

it('fills a page that its own test leaves empty, and tries each choice of a column', async () => {
  const report = await reviewEdits(APP, {
    'templates/overview.html': [['<p>', '<p>{{ bill.position() }}. ']],
    'teams.py': [['found.kind.title()', '{"expense": "Expense"}[found.kind]']],
  });

  expect(provenOf(report)).toEqual([
    'high logic `GET /{team}/bills/{number}` used to answer 200, and now answers 500',
    'medium performance `GET /{team}/` now makes more queries with every row',
  ]);
});
