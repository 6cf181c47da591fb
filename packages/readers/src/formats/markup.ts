import { InputError } from '@relayout/utils';
import { DomHandler, type Element, isTag, type ParentNode } from 'domhandler';
import { getElementsByTagName } from 'domutils';
import { Parser } from 'htmlparser2';

const MAX_DEPTH = 200;
/** HTML elements whose end tag may be omitted. */
const OPTIONAL_END_TAGS = new Set(['html', 'body', 'p']);

/**
 * Parses XML or HTML, and strips the namespace prefixes from element names. The parser accepts a truncated file, which
 * would lose words, so that is checked here.
 */
export function parseMarkup(text: string, source: string, xmlMode: boolean): ParentNode {
  const openNames: string[] = [];
  const throwError = (cause: string): never => {
    throw new InputError(`${source}: line ${text.slice(0, parser.endIndex).split('\n').length}: ${cause}`);
  };
  const handler = new (class extends DomHandler {
    override onopentag(qualifiedName: string, attributes: Record<string, string>): void {
      const name = qualifiedName.slice(qualifiedName.indexOf(':') + 1);
      if (openNames.push(name) >= MAX_DEPTH) throwError(`elements are nested more than ${MAX_DEPTH} deep`);
      super.onopentag(name, attributes);
    }
    override onclosetag(): void {
      openNames.pop();
      super.onclosetag();
    }
  })();
  const parser = new Parser(handler, { xmlMode, recognizeSelfClosing: true });
  parser.write(text);
  const unclosedName = openNames.findLast((name) => xmlMode || !OPTIONAL_END_TAGS.has(name));
  if (unclosedName) throwError(`the file is truncated inside <${unclosedName}>`);
  parser.end();
  return handler.root;
}

/** The child elements, or those called `name`. */
export function getChildElements(parent: ParentNode, name?: string): Element[] {
  return parent.children.filter(isTag).filter((child) => name === undefined || child.name === name);
}

/** The descendant elements called `name`, in document order. */
export const getDescendants = (parent: ParentNode, name: string): Element[] =>
  getElementsByTagName(name, parent.children);

/** An attribute as a number, or NaN if it is missing or not numeric. */
export function getNumberAttribute({ attribs }: Element, name: string): number {
  return Number(attribs[name]?.trim() || Number.NaN);
}

/** Parses a list such as `1,2 3,4`. */
export function parseNumberList(list = ''): number[] {
  return list
    .split(/[\s,()]+/)
    .filter(Boolean)
    .map(Number);
}
