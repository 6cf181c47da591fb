import { formatDate } from './formats.js';
import type { Locale } from './locale.js';

const INVOICE_PREFIXES: Record<string, string> = {
  en: 'INV|INV|INV|IN|SI|I|Inv|TI|SINV|BILL',
  de: 'RE|R|RG|AR|Re|RN|INV',
  fr: 'FA|F|FAC|FACT|FC|INV',
  es: 'F|A|FAC|FV|FRA|FE',
  it: 'FT|FPR|FE|V|FATT',
  nl: 'F|VF|FAC|INV',
  pt: 'FT|FR|FA|FS|NF',
  pl: 'FV|FS|FA|F|FVS',
};

/** `<prefix>` is an alphabetic prefix, `<date pattern>` a part of the issue date, and `~` a separator. */
const NUMBER_PATTERNS =
  '<prefix>-0###|%###|<prefix>~<YYYY>~0###|<YYYY>~0##|%####|<prefix>-0000%#|%#####|<prefix>%#####|<YYYY>~%###|%##|00%#|<YYYY>0###|%#######|<prefix>~<YYYY>~00%|%#|<prefix><YYYY>0###|000%##|%#########|<prefix>~<YY><MM>~0###|%#/<YYYY>|<YYYY><MM><DD>~%|********-000%|%######|<prefix>~%#####|??~%####|???~<YYYY>~0##|<prefix>/<YYYY>/<MM>/000%|%|00%|<YY>~%###|?%######|<prefix> %#/<MM>/<YYYY>|%/<MM>/<YYYY>|<prefix><YY>~0####|<YYYY>~<MM>~0%|??%#-?###|%##-#######-#######|???/<YY>-%#/0##|<prefix> <YYYY>/%##|?00%-000%####|%###########|<prefix>-??-%#####-<YYYY>|<YYYY> %###|%## ### ###|<prefix>_%###|%#/?|? %###|<prefix> 00%#|<YYYY>-<MM>-<DD>|<YYYY><MM><DD>|?? <YYYY>?/%#|<DD><MM><YY>-0%';

export function drawDocumentNumber({ random, language }: Locale, day: number, prefixes?: string): string {
  const prefix = random.pickVariant(prefixes ?? INVOICE_PREFIXES[language] ?? 'F|INV|FA|A');
  return random
    .fillPattern(random.pickVariant(NUMBER_PATTERNS))
    .replaceAll('~', random.pickVariant('-|-|-|/|/||.'))
    .replace(/<(\w+)>/g, (_, name: string) => (name === 'prefix' ? prefix : formatDate(day, name, 'en')));
}

export const PRODUCT_CODE_PATTERNS =
  '%####|??-%###|%###|???###|%############|?%##|%##-###|???-??-0#|%#####|%#.###.##|0000%#|??####?';

export function drawIban({ random, faker, region }: Locale): string {
  const iban = faker.finance.iban({ countryCode: region.country });
  return random.drawBoolean(0.6) ? iban.replace(/.{4}(?=.)/g, '$& ') : iban;
}
