- kind: html-injection
  category: security
  severity: medium
  file: Bio.jsx
  code: |2
    + import DOMPurify from 'dompurify';
      import React from 'react';

      export function Bio({ user }) {
    !   return <div dangerouslySetInnerHTML={{ __html: user.bio }} />;
    +   return <div dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(user.bio) }} />;
      }

- kind: comparison
  category: logic
  severity: medium
  file: Price.tsx
  code: |2
      export function Price({ value }: { value: number }) {
    !   return <span>{value !== NaN ? value.toFixed(2) : '-'}</span>;
    +   return <span>{!Number.isNaN(value) ? value.toFixed(2) : '-'}</span>;
      }

- kind: closure
  category: logic
  severity: medium
  file: Pager.jsx
  code: |2
      export function Pager({ count, onPick }) {
        const buttons = [];
    !   for (var page = 1; page <= count; page++) {
    +   for (let page = 1; page <= count; page++) {
    *     buttons.push(<button key={page} onClick={() => onPick(page)}>{page}</button>);
        }
        return <nav>{buttons}</nav>;
      }

- kind: complexity
  category: quality
  severity: info
  file: Toolbar.tsx
  code: |2
      import { Tool } from './Tool';

    * export function Toolbar({ shown }: { shown: Record<string, boolean> }) {
        const tools = [];
    - {{repeat 12}}
    + {{repeat 3}}
        if (shown.tool{{n}}) tools.push(<Tool key="{{n}}" name="tool{{n}}" />);
      {{end}}
        return <div>{tools}</div>;
      }
