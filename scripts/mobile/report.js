import escape from 'escape-html';

const STYLE = `
  body { margin: 2rem; background: #0b111c; color: #f3eee2; font: 16px system-ui }
  td { padding: 0.15rem 1rem 0.15rem 0; vertical-align: top }
  figure { display: inline-block; margin: 1rem 1rem 0 0 }
  img { max-height: 22rem; max-width: 90vw }
  .failed { color: #ff8577; font-weight: bold }`;

const row = (cells, kind = '') =>
  `<tr class="${kind}">${cells.map((cell) => `<td>${escape(cell)}</td>`).join('')}</tr>`;
const figure = ({ name, file }) =>
  `<figure><img src="${file}" alt=""><figcaption>${escape(name)}</figcaption></figure>`;

function section({ title, checks, shots, telemetry }) {
  const verdicts = checks.map(({ name, holds, found }) =>
    row([holds ? 'holds' : 'FAILED', name, found], holds ? '' : 'failed'),
  );
  return `<h2>${escape(title)}</h2>
<table>${verdicts.join('\n')}</table>
<details><summary>Telemetry</summary><table>${Object.entries(telemetry)
    .map((entry) => row(entry))
    .join('')}</table></details>
${shots.map(figure).join('\n')}`;
}

export function reportOf(address, visits) {
  const failures = visits.flatMap(({ checks }) => checks).filter(({ holds }) => !holds).length;
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Duskward on phones</title><style>${STYLE}</style>
<h1>Duskward on phones: ${failures === 0 ? 'every check holds' : `${failures} failed`}</h1>
<p>${escape(address)}, in Chromium's emulation with software rendering. Frame times here say nothing of a real phone.</p>
${visits.map(section).join('\n')}`;
}
