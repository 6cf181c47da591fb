import type { allLocales } from '@faker-js/faker';
import type { Variants } from '../sampler.js';
import type { CurrencyCode } from './currencies.js';

/** The conventions of one country in one language. Patterns use the symbols of `Sampler.fillPattern`. */
export interface Region {
  /** ISO 3166-1 alpha-2. */
  country: string;
  language: string;
  /** Relative frequency among the regions of `language`. */
  weight: number;
  fakerLocale: keyof typeof allLocales;
  currency: CurrencyCode;
  markerPrecedes: boolean;
  /** Examples of an amount. */
  numbers: Variants;
  numericDates: Variants;
  textDates: Variants;
  taxNames: Variants;
  /** In percent, the most frequent first. */
  taxRates: number[];
  /** Taxes that are levied together on one base. */
  splitTaxNames?: Variants;
  taxIdPatterns: Variants;
  /** Replaces the language's keys for the tax id. */
  taxIdKeys?: Variants;
  /** Replaces the language's registration lines. */
  registration?: Variants;
  hasIban: boolean;
  /** Lines with domestic bank details. */
  bankCodes?: Variants;
  banks: Variants;
  legalForms: Variants;
  /** Address lines after the street, separated by `;`. */
  localities: Variants;
  /** Replace the fake-data library's values for countries that it lacks. */
  cities?: Variants;
  streets?: Variants;
}

const EUROPE = {
  weight: 1,
  currency: 'EUR',
  markerPrecedes: false,
  numbers: '1.234,56|1.234,56|1234,56|1 234,56',
  numericDates: 'DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|D.M.YYYY|DD.MM.YY',
  textDates: 'D MMMM YYYY|D MMMM YYYY|DD MMMM YYYY|D MMM YYYY',
  hasIban: true,
  localities: '{zip} {city}',
} as const;

const SLASH_DATES = 'DD/MM/YYYY|DD/MM/YYYY|DD/MM/YYYY|DD-MM-YYYY|DD/MM/YY|D/M/YYYY|DD.MM.YYYY';
const SPACED_NUMBERS = '1 234,56|1 234,56|1234,56|1.234,56';

const ENGLISH = {
  language: 'en',
  weight: 1,
  fakerLocale: 'en_GB',
  markerPrecedes: true,
  numbers: '1,234.56|1,234.56|1,234.56|1234.56',
  numericDates: SLASH_DATES,
  textDates:
    'D MMMM YYYY|D MMM YYYY|DD MMM YYYY|MMM D, YYYY|MMMM D, YYYY|DD-MMM-YYYY|Do MMMM YYYY|DD-MMM-YY|DD MON YYYY|DD/MMM/YYYY|EEEE, D MMMM YYYY|DDMONYY',
  taxNames: 'VAT',
  hasIban: false,
  banks: 'HSBC|Standard Chartered|Citibank|First National Bank|Standard Bank|Access Bank',
  legalForms: 'Ltd|Limited|Ltd.|& Co.',
  localities: '{city} {zip}|{city};{zip}|{city}',
} as const;

const GERMAN = {
  ...EUROPE,
  language: 'de',
  textDates: 'D. MMMM YYYY|DD. MMMM YYYY|D. MMM YYYY|EEEE, D. MMMM YYYY',
  taxNames: 'MwSt.|USt.|MwSt|USt|Umsatzsteuer|Mehrwertsteuer|MWST|Mwst.',
} as const;

const FRENCH = {
  ...EUROPE,
  language: 'fr',
  numbers: SPACED_NUMBERS,
  numericDates: SLASH_DATES,
  taxNames: 'TVA|TVA|TVA|T.V.A.',
  banks:
    'BNP Paribas|Crédit Agricole|Société Générale|La Banque Postale|Crédit Mutuel|CIC|LCL|Qonto|Caisse d’Épargne|Banque Populaire',
  legalForms: 'SARL|SAS|SA|EURL|SASU|S.A.R.L.|S.A.S.|& Fils|et Associés|EI',
} as const;

const SPANISH = {
  ...EUROPE,
  language: 'es',
  fakerLocale: 'es',
  numericDates: SLASH_DATES,
  textDates: 'D de MMMM de YYYY|D de MMMM de YYYY|D MMMM YYYY|DD MMM YYYY|DD-MMM-YYYY',
  taxNames: 'IVA|IVA|IVA|I.V.A.',
  banks: 'Banco Santander|BBVA|CaixaBank|Banco Sabadell|Bankinter|Scotiabank|ING',
} as const;

const LATIN_AMERICAN = {
  ...SPANISH,
  fakerLocale: 'es_MX',
  markerPrecedes: true,
  hasIban: false,
  legalForms: 'S.A.|S.A.S.|S.R.L.|Ltda.|SpA|S.A.C.',
  registration: 'Resolución N° %#######|CAE %#############|Ingresos Brutos %##-######-#',
} as const;

const DUTCH = { ...EUROPE, language: 'nl', markerPrecedes: true, taxNames: 'BTW|btw|Btw|B.T.W.' } as const;

const NORDIC = {
  ...EUROPE,
  textDates: 'D. MMMM YYYY',
  banks: 'Nordea|Danske Bank|Handelsbanken|SEB|DNB|Swedbank',
} as const;

// biome-ignore format: one region on two lines is easier to compare than one property on each line.
export const REGIONS: readonly Region[] = [
  { ...ENGLISH, country: 'US', weight: 12, fakerLocale: 'en_US', currency: 'USD', numericDates: 'MM/DD/YYYY|MM/DD/YYYY|M/D/YYYY|MM/DD/YY|M/D/YY|MM-DD-YYYY|MM.DD.YYYY', textDates: 'MMMM D, YYYY|MMM D, YYYY|MMM DD, YYYY|MMMM DD, YYYY|MMMM Do, YYYY|D MMM YYYY|DD-MMM-YYYY|MMM D YYYY|EEEE, MMMM D, YYYY|EEE MMM D YYYY|DD-MON-YY', taxNames: 'Tax|Sales Tax|Tax|Sales tax|State Tax|Taxes', taxRates: [8.25, 7, 6, 8.875, 10, 5, 6.25, 7.5, 9.5, 7.25, 4], splitTaxNames: 'State Tax;County Tax|State Tax;City Tax|Tax 1;Tax 2|Sales Tax;Local Tax',
    taxIdPatterns: '%#-#######', taxIdKeys: 'Tax ID|EIN|Federal Tax ID|Fed. ID|US EIN|TIN|FEIN', registration: 'License No. %#####|DUNS %#-###-####|Lic. ?-%####', bankCodes: 'Routing Number: 0########|ABA: 0########|ACH Routing: 1########', banks: 'Chase|Bank of America|Wells Fargo|Citibank, N.A.|U.S. Bank|PNC Bank|Silicon Valley Bank|Mercury', legalForms: 'Inc.|LLC|, Inc.|, LLC|Corp.|Co.|Inc|Company|Corporation|LLP|& Associates', localities: '{city}, {state} {zip}|{city}, {state} {zip}|{city} {state} {zip}|{city}, {stateName} {zip}|{city}, {state};{zip}' },
  { ...ENGLISH, country: 'GB', weight: 7, currency: 'GBP', taxRates: [20, 20, 5], taxIdPatterns: 'GB%########|%## #### ##|GB %## #### ##|%########', registration: 'Company No. 0#######|Registered in England and Wales No. 0#######|Company Registration Number: 1#######|Registered in Scotland SC######', hasIban: true, bankCodes: 'Sort Code: ##-##-##|Sort code ## ## ##', banks: 'Barclays|HSBC|Lloyds Bank|NatWest|Santander UK|Starling Bank|Monzo|Barclays Bank PLC', legalForms: 'Ltd|Limited|Ltd.|LLP|plc|& Sons|(UK) Ltd', localities: '{city};{zip}|{city} {zip}|{city};{county};{zip}|{city}, {zip}', cities: 'London|Manchester|Bristol|Leeds|Birmingham|Glasgow|Edinburgh|Cardiff|Reading|Milton Keynes|Oxford|Newcastle upon Tyne|Brighton|St Albans|Norwich|York' },
  { ...ENGLISH, country: 'IE', weight: 1.5, fakerLocale: 'en_IE', currency: 'EUR', taxRates: [23, 13.5, 9], taxIdPatterns: 'IE%######?|IE %######??', hasIban: true, banks: 'AIB|Bank of Ireland|Revolut', cities: 'Dublin 2|Cork|Galway|Limerick|Dublin|Co. Kildare' },
  { ...ENGLISH, country: 'IN', weight: 3.5, fakerLocale: 'en_IN', currency: 'INR', numbers: '1,23,456.78|1,23,456.78|1234.56|1,234.56', taxNames: 'IGST|GST', taxRates: [18, 12, 5, 28], splitTaxNames: 'CGST;SGST|SGST;CGST', taxIdPatterns: '%#?????####?1Z#', taxIdKeys: 'GSTIN|GSTIN/UIN|GST No.|GST Registration No', registration: 'PAN: ?????####?|CIN: U#####??20##PTC######|State Code: %#|FSSAI No. 1#############', bankCodes: 'IFSC: ????000####|IFSC Code: ????0######', banks: 'HDFC Bank|State Bank of India|ICICI Bank|Axis Bank|Kotak Mahindra Bank', legalForms: 'Pvt. Ltd.|Private Limited|Pvt Ltd|Enterprises|Traders|LLP', localities: '{city} - {zip}|{city}, {stateName} {zip}|{city};{stateName} - {zip}', streets: 'Plot No. %#, MIDC Industrial Area|%#, MG Road|Shop No. %, {name} Complex|%##, {name} Nagar|%/##, {name} Marg, Sector %#|No. %#, 2nd Cross, {name} Layout' },
  { ...ENGLISH, country: 'AU', weight: 2.5, fakerLocale: 'en_AU', currency: 'AUD', taxNames: 'GST', taxRates: [10], taxIdPatterns: '%# ### ### ###|%##########', taxIdKeys: 'ABN|ABN|A.B.N.', registration: 'ACN %## ### ###|Licence No. %#####', bankCodes: 'BSB: 0##-###|BSB 0#####', banks: 'Commonwealth Bank|Westpac|ANZ|NAB', legalForms: 'Pty Ltd|Pty. Ltd.|Pty Limited|P/L', localities: '{city} {state} {zip}|{city}, {state} {zip}' },
  { ...ENGLISH, country: 'NZ', weight: 0.7, fakerLocale: 'en_AU', currency: 'NZD', taxNames: 'GST', taxRates: [15], taxIdPatterns: '%##-###-###', taxIdKeys: 'GST Number|GST No|GST Reg', cities: 'Auckland|Wellington|Christchurch|Dunedin|Tauranga' },
  { ...ENGLISH, country: 'CA', weight: 2, fakerLocale: 'en_CA', currency: 'CAD', numericDates: 'YYYY-MM-DD|MM/DD/YYYY|DD/MM/YYYY|YYYY/MM/DD', taxNames: 'HST|GST|GST/HST', taxRates: [13, 5, 15], splitTaxNames: 'GST;PST|GST;QST', taxIdPatterns: '%######## RT0001|%########RT0001', taxIdKeys: 'GST/HST No.|HST #|GST #|Business Number', banks: 'RBC Royal Bank|TD Canada Trust|Scotiabank|BMO', legalForms: 'Inc.|Ltd.|Corp.', localities: '{city}, {state} {zip}|{city} {state} {zip}' },
  { ...ENGLISH, country: 'MY', weight: 2, fakerLocale: 'id_ID', currency: 'MYR', taxNames: 'GST|SST|Service Tax', taxRates: [6, 6, 8, 10], taxIdPatterns: '00##########|W10-####-########', taxIdKeys: 'GST ID|GST Reg No|SST No|GST No.|Tax Reg. ID', registration: '(%#####-?)|Co. No: %#####-?|Co. Reg. No. 20##########|(??0######-?)', banks: 'Maybank|CIMB Bank|Public Bank Berhad|RHB', legalForms: 'Sdn Bhd|Sdn. Bhd.|(M) Sdn Bhd|Enterprise|Trading|Berhad|S/B', localities: '{zip} {city}|Taman {name};{zip} {city}|Bandar {name}, {zip};{city}|Kawasan Perindustrian {name};{zip} {city}', cities: 'Kuala Lumpur|Petaling Jaya, Selangor|Johor Bahru, Johor|Shah Alam, Selangor|Ipoh, Perak|George Town, Penang|Klang, Selangor Darul Ehsan|Melaka|Kuching, Sarawak', streets: 'No. %#, Jalan {name} %/%|Lot %##, Jalan {name}|%# & %#, Jalan {name} %|No %, Lorong {name} %#|Lot G-%#, Ground Floor, Persiaran {name}' },
  { ...ENGLISH, country: 'SG', currency: 'SGD', taxNames: 'GST', taxRates: [9, 8, 7], taxIdPatterns: '20#######?|M2-#######-#', taxIdKeys: 'GST Reg No|GST Registration No.', registration: 'UEN: 20#######?', banks: 'DBS Bank|OCBC|UOB', legalForms: 'Pte Ltd|Pte. Ltd.', localities: '{city} %#####', cities: 'Singapore' },
  { ...ENGLISH, country: 'HK', weight: 0.4, fakerLocale: 'en_HK', currency: 'HKD', taxNames: 'Tax', taxRates: [0], taxIdPatterns: '%#######', localities: '{city}', legalForms: 'Limited|Co., Ltd.|International Ltd' },
  { ...ENGLISH, country: 'JP', weight: 0.3, currency: 'JPY', numericDates: 'YYYY/MM/DD', taxNames: 'Consumption Tax|Tax', taxRates: [10, 8], taxIdPatterns: 'T%############', taxIdKeys: 'Tax Registration No.', legalForms: 'Co., Ltd.|K.K.', localities: '{city} %##-####', cities: 'Minato-ku, Tokyo|Osaka|Yokohama', streets: '%-%#-% Shibaura|%-%-%# Nishi-Shinjuku' },
  { ...ENGLISH, country: 'PH', weight: 0.5, fakerLocale: 'en_US', currency: 'PHP', numericDates: 'MM/DD/YYYY', taxRates: [12], taxIdPatterns: '###-###-###-000', taxIdKeys: 'TIN|VAT REG TIN', legalForms: 'Inc.|Corp.', localities: '{city} %###', cities: 'Makati City|Quezon City|Cebu City|Pasig City' },
  { ...ENGLISH, country: 'AE', weight: 1.2, currency: 'AED', taxRates: [5], taxIdPatterns: '100############', taxIdKeys: 'TRN|TRN No.|VAT TRN', hasIban: true, banks: 'Emirates NBD|Mashreq Bank|ADCB', legalForms: 'LLC|L.L.C.|FZE|FZ-LLC|Trading LLC|DMCC', localities: '{city}|P.O. Box %####, {city}', cities: 'Dubai|Abu Dhabi|Sharjah|Dubai, UAE', streets: 'Office %##, {name} Tower|Warehouse %#, Al Quoz Industrial Area|Sheikh Zayed Road' },
  { ...ENGLISH, country: 'SA', weight: 0.5, currency: 'SAR', taxRates: [15], taxIdPatterns: '3#############3', hasIban: true, registration: 'CR No. 10########', legalForms: 'Est.|Trading Co.|LLC', localities: '{city} %####', cities: 'Riyadh|Jeddah|Dammam', streets: '%### King Fahd Road|Olaya Street' },
  { ...ENGLISH, country: 'OM', weight: 0.2, currency: 'OMR', taxRates: [5], taxIdPatterns: 'OM11########', legalForms: 'LLC|SAOC', localities: '{city}', cities: 'Muscat|Sohar', streets: 'P.O. Box %##, PC 1##' },
  { ...ENGLISH, country: 'ZA', weight: 1.2, fakerLocale: 'en_ZA', currency: 'ZAR', numbers: '1,234.56|1 234.56|1 234,56', numericDates: 'YYYY/MM/DD|DD/MM/YYYY', taxRates: [15, 14], taxIdPatterns: '4#########', registration: 'Reg No: 20##/######/07', bankCodes: 'Branch Code: 25####', legalForms: '(Pty) Ltd|CC' },
  { ...ENGLISH, country: 'NG', weight: 0.6, fakerLocale: 'en_NG', currency: 'NGN', taxRates: [7.5], taxIdPatterns: '%#######-0001', taxIdKeys: 'TIN|VAT No', registration: 'RC %######' },
  { ...ENGLISH, country: 'KE', weight: 0.5, fakerLocale: 'en_GH', currency: 'KES', taxRates: [16], taxIdPatterns: 'P05#######?', taxIdKeys: 'PIN|KRA PIN', bankCodes: 'M-Pesa Paybill: %#####', localities: '{city}|P.O. Box %####-00100;{city}', cities: 'Nairobi|Mombasa|Kisumu' },
  { ...GERMAN, country: 'DE', weight: 7, fakerLocale: 'de', taxRates: [19, 19, 7, 16], taxIdPatterns: 'DE%########|DE%########|DE %## ### ###|DE %########|%##/###/#####|%#/###/#####', bankCodes: 'BLZ %## ### ##', banks: 'Sparkasse {city}|Deutsche Bank|Commerzbank|Volksbank {city} eG|Postbank|DKB|GLS Bank|HypoVereinsbank|N26|Commerzbank AG', legalForms: 'GmbH|GmbH|GmbH & Co. KG|AG|UG (haftungsbeschränkt)|GbR|e.K.|KG|OHG|e.V.|SE', localities: '{zip} {city}|{zip} {city}|{zip} {city}|D-{zip} {city}|DE {zip} {city}' },
  { ...GERMAN, country: 'AT', fakerLocale: 'de_AT', taxRates: [20, 10, 13], taxIdPatterns: 'ATU%#######', taxIdKeys: 'UID|UID-Nr.|UID-Nummer', registration: 'FN %#####a|Firmenbuchgericht {city}', banks: 'Erste Bank|Raiffeisenbank {city}|Bank Austria', legalForms: 'GmbH|Ges.m.b.H.|OG|KG|e.U.' },
  { ...GERMAN, country: 'CH', weight: 1.2, fakerLocale: 'de_CH', currency: 'CHF', markerPrecedes: true, numbers: "1'234.56|1’234.56|1234.56", taxNames: 'MWST|MwSt.', taxRates: [8.1, 7.7, 2.6], taxIdPatterns: 'CHE-%##.###.###|CHE-%##.###.### MWST', taxIdKeys: 'MWST-Nr.|UID|MwSt-Nr.', banks: 'UBS|PostFinance|Zürcher Kantonalbank|Raiffeisen', legalForms: 'AG|GmbH' },
  { ...FRENCH, country: 'FR', weight: 8, fakerLocale: 'fr', taxRates: [20, 20, 10, 5.5], taxIdPatterns: 'FR###########|FR ## #########|FR## ### ### ###', bankCodes: 'RIB : %#### ##### ########### ##', localities: '{zip} {city}|{zip} {city}|{zip} {city}|{zip} {city} Cedex|{zip} {city} CEDEX %' },
  { ...FRENCH, country: 'BE', fakerLocale: 'fr_BE', numbers: EUROPE.numbers, taxRates: [21, 6, 12], taxIdPatterns: 'BE 0###.###.###|BE0#########', registration: 'RPM {city}', banks: 'Belfius|BNP Paribas Fortis|ING|CBC', legalForms: 'SRL|SPRL|SA|ASBL' },
  { ...FRENCH, country: 'CH', weight: 0.6, fakerLocale: 'fr_CH', currency: 'CHF', markerPrecedes: true, numbers: "1'234.56|1234.56", numericDates: EUROPE.numericDates, taxRates: [8.1, 7.7], taxIdPatterns: 'CHE-%##.###.### TVA', legalForms: 'SA|Sàrl' },
  { ...FRENCH, country: 'CA', weight: 0.8, fakerLocale: 'fr_CA', currency: 'CAD', numericDates: 'YYYY-MM-DD|DD/MM/YYYY', taxNames: 'TPS|TVH', taxRates: [5, 13], splitTaxNames: 'TPS;TVQ', taxIdPatterns: '%######## RT0001', taxIdKeys: 'TPS|No TPS', registration: 'NEQ 11########', hasIban: false, legalForms: 'inc.|ltée', localities: '{city} (Québec) {zip}|{city}, QC {zip}' },
  { ...FRENCH, country: 'SN', weight: 0.3, fakerLocale: 'fr_SN', currency: 'XOF', taxRates: [18], taxIdPatterns: '00#######', taxIdKeys: 'NINEA', hasIban: false, localities: 'BP %### {city}' },
  { ...FRENCH, country: 'MA', weight: 0.3, fakerLocale: 'fr', currency: 'MAD', taxRates: [20, 10], taxIdPatterns: '00#############', taxIdKeys: 'ICE', hasIban: false, cities: 'Casablanca|Rabat|Marrakech|Tanger' },
  { ...SPANISH, country: 'ES', weight: 7, taxRates: [21, 21, 10, 4], taxIdPatterns: 'B%#######|%#######?|B-%#######|ESB%#######|A%#######', legalForms: 'S.L.|SL|S.A.|, S.L.|S.L.U.|, S.A.|C.B.|S. Coop.', localities: '{zip} {city}|{zip} {city} ({stateName})|{zip} - {city}|{city}, {zip}|{zip} {city};{stateName}' },
  { ...LATIN_AMERICAN, country: 'MX', weight: 2, currency: 'MXN', numbers: '1,234.56', taxRates: [16, 8], taxIdPatterns: '???######??#', taxIdKeys: 'RFC|R.F.C.|RFC emisor', registration: 'Régimen Fiscal: 601 General de Ley Personas Morales|No. de certificado 0000100000050#######|Folio fiscal: ********-****-****-****-************', bankCodes: 'CLABE: 0#################', legalForms: 'S.A. de C.V.|SA de CV|S. de R.L.|S.C.', localities: 'Col. {name}, C.P. {zip};{city}, {stateName}|{city}, {state} C.P. {zip}' },
  { ...LATIN_AMERICAN, country: 'AR', weight: 0.6, currency: 'ARS', taxRates: [21, 10.5], taxIdPatterns: '30-########-#', taxIdKeys: 'CUIT|C.U.I.T.', cities: 'Buenos Aires|Córdoba|Rosario|CABA' },
  { ...LATIN_AMERICAN, country: 'CL', weight: 0.5, currency: 'CLP', taxRates: [19], taxIdPatterns: '7#.###.###-#', taxIdKeys: 'RUT|R.U.T.', localities: '{city}', cities: 'Providencia, Santiago|Valparaíso|Concepción' },
  { ...LATIN_AMERICAN, country: 'CO', weight: 0.5, currency: 'COP', taxRates: [19, 5], taxIdPatterns: '90#.###.###-#', taxIdKeys: 'NIT', localities: '{city}', cities: 'Bogotá D.C.|Medellín|Cali', streets: 'Calle %# No. %#-%#|Cra. %# No. %#-%#' },
  { ...LATIN_AMERICAN, country: 'PE', weight: 0.4, currency: 'PEN', numbers: '1,234.56', taxNames: 'IGV|I.G.V.', taxRates: [18], taxIdPatterns: '20#########', taxIdKeys: 'RUC|R.U.C.', localities: '{city}', cities: 'Miraflores - Lima|Arequipa|Cusco' },
  { ...EUROPE, country: 'IT', language: 'it', fakerLocale: 'it', numericDates: SLASH_DATES, taxNames: 'IVA|IVA|Iva|I.V.A.', taxRates: [22, 22, 10, 4], taxIdPatterns: '0##########|IT0##########|IT 1##########', banks: 'Intesa Sanpaolo|UniCredit|Banco BPM|BPER Banca|Banca Sella|Poste Italiane', legalForms: 'S.r.l.|SRL|S.p.A.|srl|S.n.c.|S.a.s.|S.r.l.s.|& C. snc', localities: '{zip} {city} ({state})|{zip} {city} {state}|{zip} - {city} ({state})|{zip} {city}', streets: 'Via {name}, %#|Via {name} %|Viale {name}, %##|Corso {name} %#|Piazza {name}, %|Via G. {name} n. %#|Via {name} %#/A' },
  { ...DUTCH, country: 'NL', weight: 3, fakerLocale: 'nl', numericDates: 'DD-MM-YYYY|DD-MM-YYYY|D-M-YYYY|DD/MM/YYYY|DD-MM-YY|DD.MM.YYYY', taxRates: [21, 21, 9, 6], taxIdPatterns: 'NL#########B0%|NL####.##.###.B01', banks: 'ING|Rabobank|ABN AMRO|Knab|bunq|Triodos Bank', legalForms: 'B.V.|BV|V.O.F.|N.V.|& Zn.|b.v.' },
  { ...DUTCH, country: 'BE', fakerLocale: 'nl_BE', numericDates: SLASH_DATES, taxRates: [21, 6, 12], taxIdPatterns: 'BE 0###.###.###|BE0#########', registration: 'RPR {city}', banks: 'KBC|Belfius|Argenta', legalForms: 'BV|NV|BVBA|vzw' },
  { ...EUROPE, country: 'PT', language: 'pt', fakerLocale: 'pt_PT', numbers: SPACED_NUMBERS, numericDates: 'DD/MM/YYYY|YYYY-MM-DD|DD-MM-YYYY', textDates: SPANISH.textDates, taxNames: 'IVA', taxRates: [23, 23, 13, 6], taxIdPatterns: '5########|PT5########|5## ### ###', banks: 'Caixa Geral de Depósitos|Millennium BCP|Novo Banco|BPI', legalForms: 'Lda|, Lda.|Unipessoal Lda|S.A.|, S.A.' },
  { ...EUROPE, country: 'BR', language: 'pt', fakerLocale: 'pt_BR', currency: 'BRL', markerPrecedes: true, numericDates: SLASH_DATES, textDates: SPANISH.textDates, taxNames: 'ISS|ICMS|Impostos|IPI', taxRates: [5, 18, 12, 2], taxIdPatterns: '##.###.###/0001-##', taxIdKeys: 'CNPJ|CNPJ/CPF|C.N.P.J.', registration: 'Inscrição Estadual: %##.###.###.###|IE: %########|Inscrição Municipal: %######', hasIban: false, bankCodes: 'Agência: %###-#', banks: 'Banco do Brasil|Itaú|Bradesco|Nubank', legalForms: 'Ltda|LTDA|S.A.|ME|EIRELI|Ltda - EPP', localities: '{city} - {state};CEP {zip}|{zip} {city}/{state}|Centro - {city} - {state}', streets: 'Rua {name}, %##|Av. {name}, %###|R. {name}, nº %#' },
  { ...EUROPE, country: 'PL', language: 'pl', fakerLocale: 'pl', currency: 'PLN', numbers: SPACED_NUMBERS, numericDates: 'YYYY-MM-DD|DD.MM.YYYY|DD-MM-YYYY|DD/MM/YYYY', taxNames: 'VAT|VAT|VAT|PTU', taxRates: [23, 23, 8, 5], taxIdPatterns: '%#########|%##-###-##-##|PL%#########|%##-##-##-###', banks: 'PKO Bank Polski|mBank|ING Bank Śląski|Bank Pekao S.A.|Alior Bank', legalForms: 'Sp. z o.o.|sp. z o.o.|S.A.|s.c.|Sp. j.|sp. z o.o. sp.k.|Spółka z ograniczoną odpowiedzialnością', streets: 'ul. {name} %#|ul. {name} %#/%|al. {name} %##|{name} %# lok. %|ul. Długa %#A' },
  { ...EUROPE, country: 'CZ', language: 'cs', fakerLocale: 'cs_CZ', currency: 'CZK', numbers: SPACED_NUMBERS, numericDates: 'DD.MM.YYYY|D. M. YYYY|D.M.YYYY', textDates: 'D. MMMM YYYY', taxNames: 'DPH', taxRates: [21, 12, 15], taxIdPatterns: 'CZ%#######', banks: 'Česká spořitelna|ČSOB|Komerční banka|Fio banka', legalForms: 's.r.o.|a.s.|spol. s r.o.' },
  { ...NORDIC, country: 'SE', language: 'sv', fakerLocale: 'sv', currency: 'SEK', numbers: SPACED_NUMBERS, numericDates: 'YYYY-MM-DD|YYYY-MM-DD|YY-MM-DD', textDates: EUROPE.textDates, taxNames: 'Moms|moms', taxRates: [25, 12, 6], taxIdPatterns: 'SE55########01', bankCodes: 'Bankgiro %##-####|Plusgiro %# ## ##-#', legalForms: 'AB|AB|HB' },
  { ...NORDIC, country: 'DK', language: 'da', fakerLocale: 'da', currency: 'DKK', numericDates: 'DD.MM.YYYY|DD-MM-YYYY|DD/MM/YYYY', taxNames: 'Moms|moms', taxRates: [25], taxIdPatterns: '%#######|DK%#######|%# ## ## ##', bankCodes: 'Reg.nr. %###', legalForms: 'ApS|A/S|I/S' },
  { ...NORDIC, country: 'NO', language: 'nb', fakerLocale: 'nb_NO', currency: 'NOK', numbers: SPACED_NUMBERS, taxNames: 'MVA|Mva|mva.', taxRates: [25, 15, 12], taxIdPatterns: '9## ### ### MVA|NO9########MVA', legalForms: 'AS|AS|ASA' },
  { ...NORDIC, country: 'FI', language: 'fi', fakerLocale: 'fi', numbers: SPACED_NUMBERS, numericDates: 'D.M.YYYY|DD.MM.YYYY', taxNames: 'ALV|Alv|Arvonlisävero', taxRates: [24, 25.5, 14, 10], taxIdPatterns: '%######-#|FI%#######', legalForms: 'Oy|Oy|Oyj|Ky|Tmi' },
  { ...EUROPE, country: 'RO', language: 'ro', fakerLocale: 'ro', currency: 'RON', taxNames: 'TVA', taxRates: [19, 21, 9, 5], taxIdPatterns: 'RO%#######|RO %######', banks: 'Banca Transilvania|BCR|BRD|ING Bank', legalForms: 'SRL|S.R.L.|S.A.|PFA', localities: '{city}, jud. {stateName}|{zip} {city}' },
  { ...EUROPE, country: 'HU', language: 'hu', fakerLocale: 'hu', currency: 'HUF', numbers: SPACED_NUMBERS, numericDates: 'YYYY.MM.DD.|YYYY. MM. DD.|YYYY.MM.DD', textDates: 'YYYY. MMMM D.', taxNames: 'ÁFA|Áfa', taxRates: [27, 18, 5], taxIdPatterns: '%#######-2-##', banks: 'OTP Bank|K&H Bank|Erste Bank', legalForms: 'Kft.|Zrt.|Bt.' },
  { ...EUROPE, country: 'TR', language: 'tr', fakerLocale: 'tr', currency: 'TRY', numericDates: 'DD.MM.YYYY|DD-MM-YYYY|DD/MM/YYYY', taxNames: 'KDV', taxRates: [20, 18, 10, 8, 1], taxIdPatterns: '%#########', banks: 'Ziraat Bankası|Garanti BBVA|İş Bankası|Akbank', legalForms: 'Ltd. Şti.|A.Ş.|San. ve Tic. Ltd. Şti.' },
  { ...EUROPE, country: 'ID', language: 'id', fakerLocale: 'id_ID', currency: 'IDR', markerPrecedes: true, numbers: '1.234,56|1,234.56', numericDates: SLASH_DATES, taxNames: 'PPN|Pajak|PB1|Tax', taxRates: [11, 10], taxIdPatterns: '0#.###.###.#-###.000', hasIban: false, banks: 'BCA|Bank Mandiri|BNI|BRI', legalForms: 'PT >|CV >|PT. >', localities: '{city} {zip}' },
  { ...EUROPE, country: 'RU', language: 'ru', fakerLocale: 'ru', currency: 'RUB', numbers: SPACED_NUMBERS, textDates: 'D MMMM YYYY г.|DD MMMM YYYY', taxNames: 'НДС', taxRates: [20, 18, 10], taxIdPatterns: '77########|%###########', hasIban: false, bankCodes: 'БИК 04#######|к/с 301018##############', banks: 'ПАО Сбербанк|АО «Альфа-Банк»|Банк ВТБ', legalForms: 'ООО >|АО >|ИП >', localities: 'г. {city}, {zip}' },
  { ...EUROPE, country: 'UA', language: 'uk', fakerLocale: 'uk', currency: 'UAH', numbers: SPACED_NUMBERS, textDates: 'D MMMM YYYY р.|DD MMMM YYYY', taxNames: 'ПДВ', taxRates: [20, 7], taxIdPatterns: '%###########', hasIban: false, bankCodes: 'МФО 3#####', banks: 'АТ КБ «ПриватБанк»|Ощадбанк', legalForms: 'ТОВ >|ФОП >|ПП >', localities: 'м. {city}, {zip}' },
];
