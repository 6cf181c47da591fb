// Uses a dataset's questions or, if it has none, generates them from its fields or its key-value links.
import { type Document, type Entity, makeEntity, type Question } from '@relayout/document';
import {
  findSpecs,
  getFieldText,
  type LabeledDocument,
  labelByValues,
  readValue,
  sameValue,
  TextLocator,
} from '@relayout/fields';
import { getReadingOrder } from '@relayout/layout';
import { InputError } from '@relayout/utils';
import { getKeyText, getKeyValueLinks } from '../relation-extraction/key-values.js';
import type { TaskDataset } from '../task.js';

const ANSWER_LABEL = 'answer';

interface LocatedQuestion extends Question {
  /** The words of the answer, if it occurs in the text. */
  location?: Pick<Entity, 'page' | 'words'>;
}

/** `InvoiceNumber` and `invoice_number` both give "What is the invoice number?". */
const createQuestionText = (key: string): string =>
  `What is the ${key.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ').toLowerCase()}?`;

function locateAnswers({ pages, questions = [] }: Document): LocatedQuestion[] {
  const locator = new TextLocator(pages, getReadingOrder);
  return questions
    .filter(({ answers }) => answers.length > 0)
    .map(({ text, answers }) => {
      const matches = answers.flatMap((value) => locator.find('text', { key: ANSWER_LABEL, value }));
      return { text, answers, location: matches.sort((a, b) => a.errors - b.errors)[0] };
    });
}

/** For a date or an amount, the printed text is accepted as well as the given value. */
function generateFieldQuestions({ matches }: LabeledDocument): LocatedQuestion[] {
  return matches.map(({ spec: { key, type }, field, match: location }) => {
    const readings = (location && readValue(type, location.text)?.readings) ?? [];
    const isPrinted = location && readings.some(({ value }) => sameValue(type, field, { key, value }));
    return {
      text: createQuestionText(key),
      answers: [getFieldText(field), ...(isPrinted ? [location.text] : [])],
      location,
    };
  });
}

function generateLinkQuestions({ entities = [], links = [] }: Document): LocatedQuestion[] {
  const nonEmptyEntities = entities.filter(({ text }) => text);
  const pairsByQuestion = Map.groupBy(getKeyValueLinks(nonEmptyEntities, links), ({ key }) =>
    createQuestionText(getKeyText(key)),
  );
  return [...pairsByQuestion].map(([text, pairs]) => ({
    text,
    answers: pairs.map(({ value }) => value.text),
    location: pairs[0].value,
  }));
}

/** Returns one document per question. Its only entity is the answer, if that occurs in the text. */
export function splitByQuestion(documents: readonly Document[]): Document[] {
  const fieldDocuments = documents.map(({ pages, fields }) => ({ pages: fields ? pages : [], fields }));
  const aligned = labelByValues(fieldDocuments, findSpecs(fieldDocuments), getReadingOrder);
  const getQuestions = (document: Document, index: number): LocatedQuestion[] => {
    if (document.questions) return locateAnswers(document);
    return document.fields ? generateFieldQuestions(aligned[index]) : generateLinkQuestions(document);
  };
  return documents.flatMap((document, index) => {
    const { source, pages } = document;
    return getQuestions(document, index).map(({ location, ...question }) => {
      const { page = 0, words = [] } = location ?? {};
      const entities = words.length > 0 ? [makeEntity(pages[page], { id: 0, label: ANSWER_LABEL, page, words })] : [];
      return { source, pages, questions: [question], entities };
    });
  });
}

export function prepareQuestionDataset({ name, train, validation, notes }: TaskDataset): TaskDataset {
  const documents = splitByQuestion(train);
  const answerable = documents.filter(({ entities }) => entities?.length);
  if (answerable.length === 0)
    throw new InputError(`${name}: has no question whose answer can be found in its document`);
  const origin = train.some(({ questions }) => questions) ? '' : ', generated from its fields or links';
  return {
    name,
    labels: [],
    train: answerable,
    validation: splitByQuestion(validation),
    notes: [
      ...notes,
      `${name} has ${documents.length} training questions${origin}; ${answerable.length} have their answer in the text`,
    ],
    unmatched: documents.flatMap(({ source, entities, questions = [] }) =>
      entities?.length ? [] : { source, key: questions[0].text, value: questions[0].answers[0] },
    ),
  };
}
