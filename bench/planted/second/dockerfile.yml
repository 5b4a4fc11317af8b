- kind: broken-image
  category: logic
  severity: medium
  file: Dockerfile
  code: |2
      FROM python:3.13
    - RUN pip install poetry
    + RUN pip install poetry \
    *   && poetry install

- kind: broken-image
  category: logic
  severity: medium
  file: api.Dockerfile
  code: |2
      FROM python:3.13
    ! ENV VENV=/opt/venv PATH=$VENV/bin:$PATH
    + ENV VENV=/opt/venv
    + ENV PATH=$VENV/bin:$PATH
