// The HTML shell and widgets of every report. Reports have no script: the toggles are checkboxes read by the style
// sheet.
import { type Content, type Markup, markup } from './markup.js';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const STYLE = markup`
*{box-sizing:border-box}
body{margin:0;font:14px/1.45 system-ui,sans-serif;color:#1c2330;background:#f2f4f7}
header{position:sticky;top:0;z-index:1;display:flex;flex-wrap:wrap;gap:4px 18px;align-items:baseline;padding:10px 20px;background:#fff;border-bottom:1px solid #d8dde5}
h1{margin:0 auto 0 0;font-size:17px}h2{margin:20px 0 8px;font-size:15px}h3{margin:0 0 4px;font-size:13px}
h1,h2,figcaption{overflow-wrap:anywhere}td{max-width:16em;overflow-wrap:break-word}
label{cursor:pointer;white-space:nowrap}
main{max-width:1600px;margin:auto;padding:0 20px 32px}
small,.note{color:#5b6575;font-weight:400}
.row{display:flex;flex-wrap:wrap;gap:16px;align-items:flex-start;margin:16px 0}
.page>aside:empty{display:none}
.page{justify-content:center;content-visibility:auto;contain-intrinsic-size:auto 1000px}
.page>figure{flex:3 1 520px;max-width:max-content}.page>aside{flex:2 1 300px;min-width:0}
.panels{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,380px),1fr));gap:16px;margin:16px 0}
.panels>figure{max-width:860px}.panels svg{width:100%}
figure,.card{margin:0;padding:10px;background:#fff;border:1px solid #d8dde5;border-radius:6px}
.card{margin-bottom:16px;overflow-x:auto}
.panels figcaption small{display:block}
figcaption{font-weight:600;margin-bottom:4px}
svg{display:block;max-width:100%;height:auto}
table{width:100%;border-collapse:collapse;font-size:13px}
th,td{padding:3px 10px 3px 0;text-align:left;vertical-align:top}th{color:#5b6575;font-weight:500}td{border-top:1px solid #e8ebf0}
.key{white-space:nowrap}.key i{display:inline-block;width:10px;height:10px;margin-right:5px;border-radius:2px}
.entities path:hover{fill-opacity:.45}
.grid th,.grid td{padding:3px 6px;border:1px solid #d8dde5}.grid th{color:inherit;font-weight:600;background:#f2f4f7}
.failed .card{border-color:#dc2626}.failed h3{color:#b4231b}
a{color:#1558c0}nav,section{scroll-margin-top:80px}nav.card{margin-top:16px}
nav ol{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,380px),1fr));gap:0 40px;max-height:40vh;margin:0;padding-left:36px;overflow-y:auto}
nav a{overflow-wrap:anywhere}nav small{margin-left:6px;white-space:nowrap}
@media(max-width:700px){header{position:static}nav,section{scroll-margin-top:8px}}
`;

/** A checkbox that shows or hides the elements of class `layer`. */
export function renderToggle(layer: string, name: Content, isChecked: boolean): Markup {
  return markup`<label><input type="checkbox" id="${layer}"${isChecked && ' checked'}> ${name}</label>
<style>body:has(#${layer}:not(:checked)) .${layer}{display:none}</style>`;
}

/** A legend entry: a color swatch and its name. */
export function renderLegendKey(color: string, name: string): Markup {
  return markup`<span class="key"><i style="background:${color}"></i>${name}</span>`;
}

export function renderCard(title: string, content: Content): Markup {
  return markup`<div class="card"><h3>${title}</h3>${content}</div>`;
}

/** Returns nothing for an empty table. `rowLayers` has the class by which `renderToggle` hides each row. */
export function renderTable(
  title: string,
  columns: readonly string[],
  rows: readonly Content[][],
  rowLayers?: readonly string[],
): Content {
  if (rows.length === 0) return undefined;
  const body = rows.map(
    (row, i) =>
      markup`<tr${rowLayers && markup` class="${rowLayers[i]}"`}>${row.map((cell) => markup`<td dir="auto">${cell}</td>`)}</tr>`,
  );
  return renderCard(
    title,
    markup`<table><tr>${columns.map((column) => markup`<th>${column}</th>`)}</tr>${body}</table>`,
  );
}

export function renderFigure(caption: Content, content: Content): Markup {
  return markup`<figure><figcaption>${caption}</figcaption>${content}</figure>`;
}

export function renderSvg(width: number, height: number, content: Content): Markup {
  return markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="Helvetica,Arial,sans-serif">${content}</svg>`;
}

/** A complete HTML file. Its Content Security Policy blocks scripts and network requests. */
export function renderHtmlFile(title: string, controls: Content, body: Content): string {
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,"><title>${title}</title><style>${STYLE}</style></head>
<body><header><h1>${title}</h1>${controls}</header><main>${body}</main></body></html>
`.text;
}
