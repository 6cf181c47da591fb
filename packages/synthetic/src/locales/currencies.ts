import type { Variants } from '../sampler.js';

export interface Currency {
  /** ISO 4217. */
  code: string;
  markers: Variants;
  decimals: number;
  /** The approximate number of units to the euro, which scales prices. */
  priceScale: number;
}

const CURRENCIES = {
  EUR: ['€|€|€|€|EUR|EUR|Euro', 2, 1],
  USD: ['$|$|$|$|$|$|USD|US$', 2, 1],
  GBP: ['£|£|£|£|GBP', 2, 1],
  CHF: ['CHF|CHF|Fr.', 2, 1],
  CAD: ['$|$|CAD|CA$|C$', 2, 1],
  AUD: ['$|$|AUD|A$|AU$', 2, 1],
  NZD: ['$|NZD|NZ$', 2, 1],
  SGD: ['$|S$|SGD', 2, 1],
  HKD: ['HK$|HKD', 2, 8],
  MYR: ['RM|RM|RM|MYR', 2, 1.5],
  PHP: ['₱|PHP|Php', 2, 40],
  INR: ['₹|₹|Rs.|INR|Rs', 2, 40],
  AED: ['AED|AED|Dhs', 2, 4],
  SAR: ['SAR|SR', 2, 4],
  OMR: ['OMR', 3, 0.4],
  ZAR: ['R|R|ZAR', 2, 12],
  NGN: ['₦|NGN', 2, 400],
  KES: ['KES|KSh|Ksh', 2, 100],
  MXN: ['$|$|MXN', 2, 15],
  ARS: ['$|ARS', 2, 100],
  CLP: ['$|CLP', 0, 900],
  COP: ['$|COP', 0, 3000],
  PEN: ['S/|PEN|S/.', 2, 3],
  BRL: ['R$|R$|R$|BRL', 2, 4],
  XOF: ['FCFA|XOF|CFA', 0, 500],
  MAD: ['MAD|DH', 2, 8],
  PLN: ['zł|PLN', 2, 3],
  CZK: ['Kč|Kč|CZK', 2, 20],
  SEK: ['kr|SEK', 2, 10],
  DKK: ['DKK|kr.|kr', 2, 7],
  NOK: ['kr|NOK', 2, 10],
  RON: ['RON|lei|Lei', 2, 4],
  HUF: ['Ft|Ft|HUF', 0, 350],
  TRY: ['TL|₺|TRY', 2, 15],
  IDR: ['Rp|Rp|Rp.|IDR', 0, 6000],
  RUB: ['руб.|₽|RUB', 2, 60],
  UAH: ['грн|грн.|₴|UAH', 2, 25],
  JPY: ['¥|JPY', 0, 140],
} satisfies Record<string, [markers: Variants, decimals: number, priceScale: number]>;

export type CurrencyCode = keyof typeof CURRENCIES;

export function getCurrency(code: CurrencyCode): Currency {
  const [markers, decimals, priceScale] = CURRENCIES[code];
  return { code, markers, decimals, priceScale };
}
