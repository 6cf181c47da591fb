// Check digits of bank accounts and VAT numbers.
import { checkVAT, countries } from 'jsvat-next';

const compact = (text: string): string => text.replace(/[\s.-]/g, '').toUpperCase();

/** Whether `text` is an IBAN with correct check digits (ISO 13616, mod 97). */
export function isValidIban(text: string): boolean {
  const iban = compact(text);
  if (!/^[A-Z]{2}\d\d[A-Z\d]{11,30}$/.test(iban)) return false;
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) => `${Number.parseInt(letter, 36)}`);
  return BigInt(digits) % 97n === 1n;
}

/** Whether a European VAT number has correct check digits. Undefined for other tax identifiers. */
export function isValidVatNumber(text: string): boolean | undefined {
  const number = compact(text);
  if (!/^[A-Z]{2}/.test(number)) return undefined;
  const { isValid, isValidFormat } = checkVAT(number, countries);
  return isValidFormat ? isValid : undefined;
}
