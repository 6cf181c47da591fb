/** A PDF of `{ content, extra }` pages, 300 × 200 points, with Helvetica as /F. `objects` are numbered from 4. */
export function makePdf(
  pages: { content: string; extra?: string }[],
  { objects = [] as string[], fonts = '', resources = '', catalog = '' } = {},
): Buffer {
  const first = 4 + objects.length;
  const bodies = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /MediaBox [0 0 300 200] /Count ${pages.length} /Kids [${pages.map((_, p) => `${first + 2 * p} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...objects,
    ...pages.flatMap(({ content, extra = '' }, p) => [
      `<< /Type /Page /Parent 2 0 R /Resources << /Font << /F 3 0 R ${fonts} >> ${resources} >> /Contents ${first + 2 * p + 1} 0 R ${extra} >>`,
      stream('', content),
    ]),
  ];
  let file = '%PDF-1.7\n';
  let table = '0000000000 65535 f \n';
  for (const [i, body] of bodies.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${body}\nendobj\n`;
  }
  const size = bodies.length + 1;
  return Buffer.from(
    `${file}xref\n0 ${size}\n${table}trailer << /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`,
    'latin1',
  );
}

export const stream = (dictionary: string, data: string): string =>
  `<< ${dictionary} /Length ${data.length} >>\nstream\n${data}\nendstream`;
