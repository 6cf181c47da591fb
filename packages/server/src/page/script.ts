// The upload page's script. It uploads files one at a time and keeps every result, so that nothing is uploaded twice.
export const SCRIPT = `
const [form, input, question, status, downloads, tabs, main, message, drop] = [
  'form', '#file', '#question', '#status', '#downloads', '#tabs', 'main', '#message', '#drop',
].map((selector) => document.querySelector(selector));
const DOWNLOAD_LABELS = { json: 'Save JSON', csv: 'Save CSV', 'items.csv': 'Save line items' };
const STORAGE_KEY = 'relayout-results';

/** Each is { name, state: 'waiting' | 'running' | 'done' | 'failed' }, with a bundle or an error once finished. */
const results = [];
let selected;
let displayed;
let lastFiles = [];
let uploadQueue = Promise.resolve();

const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);

function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  createElement('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function describeResult({ name, state, error, bundle }) {
  if (state === 'failed') return error;
  if (state !== 'done') return state === 'running' ? 'Reading ' + name + '…' : name + ' is waiting…';
  return bundle.wordCount === 0 ? 'No text was found in ' + name + '. It is blank, or too faint to read.' : '';
}

function render() {
  drop.hidden = Boolean(selected);
  tabs.hidden = results.length < 2;
  for (const result of results) {
    result.tab ??= tabs.appendChild(createElement('button', { textContent: result.name, onclick: () => select(result) }));
    result.tab.className = result.state;
    result.tab.ariaCurrent = String(result === selected);
  }
  message.textContent = selected ? describeResult(selected) : '';
  message.className = selected?.state ?? '';
  status.textContent = selected?.bundle ? selected.name + ', in ' + selected.seconds + ' s' : '';
  if (displayed === selected?.bundle) return;

  displayed = selected?.bundle;
  // A new frame for each result: Chromium does not lay out a srcdoc that is set while its frame is hidden.
  main.querySelector('iframe')?.remove();
  if (displayed) main.append(createElement('iframe', { title: 'Result', sandbox: '', srcdoc: displayed.html }));
  downloads.replaceChildren(
    ...Object.entries(displayed?.files ?? {}).map(([extension, text]) =>
      createElement('button', {
        type: 'button',
        textContent: DOWNLOAD_LABELS[extension],
        onclick: () => saveFile(selected.name + '.' + extension, text),
      }),
    ),
  );
}

function select(result) {
  selected = result;
  render();
}

/** Keeps the newest results that fit in the tab's storage, for a reload or a return to this page. */
function storeResults() {
  let kept = results.filter(({ bundle }) => bundle).map(({ tab, ...result }) => result);
  for (; kept.length > 0; kept = kept.slice(Math.ceil(kept.length / 2))) {
    try {
      return sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
    } catch {}
  }
}

async function upload(file, parameters, result) {
  result.state = 'running';
  render();
  const startTime = performance.now();
  try {
    const url = form.dataset.endpoint + '?' + new URLSearchParams({ name: file.name, format: 'bundle', ...parameters });
    const options = { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body: file };
    const response = await fetch(url, options).catch(() => {
      throw new Error(file.name + ': the upload failed. Check that the file exists and that the server is running.');
    });
    const body = await response.json();
    if (!response.ok) throw new Error(body.error);
    Object.assign(result, { state: 'done', bundle: body, seconds: ((performance.now() - startTime) / 1000).toFixed(1) });
  } catch (error) {
    Object.assign(result, { state: 'failed', error: error.message });
  }
  render();
}

function addFiles(files) {
  if (files.length === 0) return;
  lastFiles = files;
  status.textContent = files.map(({ name }) => name).join(', ');
  if (!form.reportValidity()) return;
  const parameters = question ? { question: question.value } : {};
  for (const file of files) {
    const result = { name: file.name, state: 'waiting' };
    results.push(result);
    uploadQueue = uploadQueue.then(() => upload(file, parameters, result));
  }
  select(results.at(-files.length));
}

function handleEvent(target, type, handler) {
  target.addEventListener(type, (event) => {
    event.preventDefault();
    handler(event);
  });
}

const setDragging = (isDragging) => document.body.classList.toggle('dragging', isDragging);
handleEvent(input, 'change', () => {
  addFiles([...input.files]);
  input.value = '';
});
handleEvent(form, 'submit', () => (lastFiles.length > 0 ? addFiles(lastFiles) : input.click()));
handleEvent(window, 'dragover', () => setDragging(true));
handleEvent(window, 'dragleave', (event) => event.relatedTarget || setDragging(false));
handleEvent(window, 'drop', (event) => {
  setDragging(false);
  addFiles([...event.dataTransfer.files]);
});
// A frame receives drag events itself, and would open a dropped file. It takes input only while the pointer is on it.
main.addEventListener('pointermove', () => main.classList.add('interactive'));
main.addEventListener('pointerdown', () => main.classList.add('interactive'));
for (const [target, type] of [[main, 'mouseleave'], [document.documentElement, 'mouseleave'], [window, 'blur']])
  target.addEventListener(type, () => main.classList.remove('interactive'));
window.addEventListener('pagehide', storeResults);

try {
  results.push(...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]'));
} catch {}
select(results.at(-1));
`;
