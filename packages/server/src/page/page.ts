// The upload page. It shows each result as an HTML report, in a sandboxed frame.
import { createHash } from 'node:crypto';
import type { Endpoint } from '../protocol.js';
import { SCRIPT } from './script.js';

const STYLE = `
*{box-sizing:border-box}[hidden]{display:none!important}
body{display:flex;flex-direction:column;height:100dvh;margin:0;font:15px/1.45 system-ui,sans-serif;color:#1c2330;background:#f2f4f7}
form{display:flex;flex-wrap:wrap;gap:10px 16px;align-items:center;padding:12px 20px;color:#fff;background:#1c2330}
h1{margin:0;font-size:18px}a{color:#9cc3ff}
button,#question,form label{padding:6px 12px;font:inherit;border:0;border-radius:6px}
button,form label{color:#fff;background:#1f6feb;cursor:pointer}form label:focus-within{outline:2px solid #fff}
#file{position:absolute;width:1px;opacity:0}#question{flex:1 1 240px}
#status{flex:1 1 120px;overflow-wrap:anywhere}#downloads{display:flex;flex-wrap:wrap;gap:8px}
#tabs{display:flex;gap:6px;padding:8px 20px;overflow-x:auto;background:#e3e7ee}
#tabs button{white-space:nowrap;color:#1c2330;background:#fff}#tabs .waiting{opacity:.6}
#tabs [aria-current=true]{outline:2px solid #1f6feb}#tabs .failed,#message.failed{color:#b3261e}
main{display:flex;flex:1;flex-direction:column}
#message{margin:0;padding:16px 20px;font-size:17px;text-align:center;overflow-wrap:anywhere}#message:empty{display:none}
#message:not(.done){margin:auto}#message.done{background:#fff4ce}
.running::before{content:"";display:inline-block;width:1em;height:1em;margin-right:.5em;vertical-align:-.15em;border:3px solid #1f6feb;border-right-color:transparent;border-radius:50%;animation:spin 1s linear infinite}
@keyframes spin{to{rotate:1turn}}
iframe{flex:1;border:0}@media(hover:hover){main:not(.interactive) iframe{pointer-events:none}}.dragging iframe{pointer-events:none}
.dragging main{outline:3px dashed #1f6feb;outline-offset:-6px}
#drop{display:grid;flex:1;place-content:center;margin:32px;padding:16px;text-align:center;color:#5b6575;border:2px dashed #aab2c0;border-radius:12px;cursor:pointer}
#drop b{font-size:22px;color:#1c2330}.dragging #drop{background:#e6efff}
`;

/** For every response: only this page's script may run, nothing loads from other origins, and nothing may frame it. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`,
  "style-src 'unsafe-inline'",
  'img-src data:',
  "connect-src 'self'",
  "frame-ancestors 'none'",
].join('; ');

const QUESTION_INPUT =
  '<input id="question" aria-label="Question" placeholder="Ask a question" required><button>Ask</button>';

export function renderUploadPage(endpoint: Endpoint): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,"><title>ReLayout</title><style>${STYLE}</style></head>
<body><form data-endpoint="${endpoint}"><h1>ReLayout</h1><label>Choose files<input id="file" type="file" multiple></label>
${endpoint === 'ask' ? QUESTION_INPUT : ''}<span id="status" role="status"></span>
<span id="downloads"></span><a href="openapi.json">API</a></form>
<nav id="tabs" aria-label="Results" hidden></nav>
<main><p id="message" role="alert"></p>
<label id="drop" for="file"><b>Drop files here</b>PDFs, scans, OCR files or Documents</label></main>
<script>${SCRIPT}</script></body></html>
`;
}
