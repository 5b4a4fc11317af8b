- kind: html-injection
  category: security
  severity: medium
  file: Result.tsx
  code: |2
      import { useSearchParams } from 'react-router-dom';

      export function Result() {
        const [params] = useSearchParams();
    !   const markup = { __html: `No results for <b>${params.get('q')}</b>` };
    +   const markup = { __html: `No results for <b>this search</b>` };
    *   return <p title={params.get('q') ?? ''} dangerouslySetInnerHTML={markup} />;
      }

- kind: code-injection
  category: security
  severity: medium
  file: Cell.jsx
  code: |2
      export const Cell = ({ formula }) => {
    !   return <td>{eval(formula)}</td>;
    +   return <td>{String(formula)}</td>;
      };

- kind: unawaited-call
  category: logic
  severity: medium
  file: Form.jsx
  code: |2
      const isTaken = async (name) => (await fetch(`/api/names/${name}`)).ok;

      export function Form({ name, onFree }) {
        const submit = async () => {
    !     const taken = isTaken(name);
    !     if (!taken) onFree(name);
    +     const taken = await isTaken(name);
    +     if (!taken) onFree(name);
        };
        return <button onClick={submit}>Check</button>;
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: Rows.tsx
  code: |2
      type Props = { ids: string[]; people: { id: string; name: string }[] };

      export function Rows({ ids, people }: Props) {
    !   return <ul>{ids.map((id) => <li key={id}>{people.find((p) => p.id === id)?.name}</li>)}</ul>;
    +   const byId = new Map(people.map((p) => [p.id, p]));
    +   return <ul>{ids.map((id) => <li key={id}>{byId.get(id)?.name}</li>)}</ul>;
      }

- kind: runtime-error
  category: logic
  severity: medium
  file: Panel.jsx
  code: |2
      import { useState } from 'react';

      export function Panel({ item }) {
    -   if (!item) return null;
    *   const [isOpen, setOpen] = useState(false);
    +   if (!item) return null;
        return <details open={isOpen} onToggle={() => setOpen(!isOpen)} />;
      }
