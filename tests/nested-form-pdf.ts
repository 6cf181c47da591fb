/** A 2 kB PDF whose form XObjects each draw the next one ten times, so that the page expands to 10⁸ objects. */
export function createNestedFormPdf(): Buffer {
  const depth = 8;
  const createStream = (dictionary: string, content: string): string =>
    `<<${dictionary}/Length ${content.length}>>\nstream\n${content}\nendstream`;
  const forms = Array.from({ length: depth + 1 }, (_, level) =>
    level < depth
      ? createStream(`/Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</X ${level + 6} 0 R>>>>`, '/X Do '.repeat(10))
      : createStream('/Subtype/Form/BBox[0 0 9 9]', '0 0 1 1 re f'),
  );
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R/Resources<</XObject<</X 5 0 R>>>>>>',
    createStream('', '/X Do'),
    ...forms,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<</Root 1 0 R>>\nstartxref\n0\n%%EOF\n`);
}
