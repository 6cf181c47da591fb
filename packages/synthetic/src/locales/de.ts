import type { Wording } from './wording.js';

export const GERMAN: Wording = {
  title:
    'Rechnung|Rechnung|Rechnung|Rechnung|Rechnung|Ihre Rechnung|Schlussrechnung|Honorarrechnung|Abschlagsrechnung|Handelsrechnung|Honorarnote|Faktura|Teilrechnung',
  creditTitle: 'Gutschrift|Rechnungskorrektur|Stornorechnung|Korrekturrechnung',
  billTitle: 'Ihre Rechnung|Jahresabrechnung|Stromrechnung|Mobilfunk-Rechnung|Abrechnung',
  receiptTitle: 'Kassenbon|Rechnung|Quittung|Kassenbeleg|Beleg|Kundenbeleg|Bewirtungsbeleg|Barverkauf',
  otherTitle:
    'Allgemeine Geschäftsbedingungen|Protokoll|Einladung|Ihre Bewerbung|Quartalsbericht|Datenschutzerklärung|Kündigungsbestätigung',
  heading:
    '{title} Nr. {number} vom {date}|{title} {number} vom {date}|{title} {number} / {date}|{title} Nr. {number} vom {date}, fällig am {due}',
  stamp: 'Original|Kopie|Bezahlt|Duplikat|Bei Zahlung bitte angeben',
  page: 'Seite {page} von {pages}|Seite {page}/{pages}|Seite {page}|{page} / {pages}|Blatt {page}',
  number:
    'Rechnungsnummer|Rechnungs-Nr.|Rechnungsnr.|Rechnung Nr.|Belegnummer|Rechnung|Beleg-Nr.|Re.-Nr.|Rg.-Nr.|Rechn.-Nr.|Belegnr.|Dokumentnummer|Rechnungs-ID|Rechnung-Nr|Rechnungs Nr.|Nummer der Rechnung|Faktura-Nr.',
  creditNumber: 'Gutschrift-Nr.|Gutschriftsnummer|Belegnummer|Gutschrift Nr.',
  receiptNumber: 'Bon-Nr.|Beleg-Nr.|Bon|Rechnung Nr.|Beleg|Bonnummer|Belegnummer|Quittung Nr.',
  shortNumber: 'Nr.|Nr.|Nummer|Nr|#',
  date: 'Rechnungsdatum|Rechnungsdatum|Belegdatum|Ausstellungsdatum|Rechnung vom|Re.-Datum|Rechnungs-/Lieferdatum|Erstellt am|Rechnungs- und Lieferdatum|Datum der Rechnung|Rg.-Datum|Fakturadatum',
  shortDate: 'Datum',
  dueDate: 'Fällig am|Fälligkeitsdatum|Zahlbar bis|Fälligkeit|Zahlungsziel|Fällig bis|Zahlungstermin|Zu zahlen bis',
  orderNumber:
    'Bestellnummer|Auftragsnummer|Bestell-Nr.|Ihre Bestellung|Auftrags-Nr.|Bestellung|Auftrag|Ihre Bestellnr.',
  otherNumber:
    'Kundennummer|Kunden-Nr.|Kundennr.|Kd.-Nr.|Lieferschein-Nr.|Ihr Zeichen|Unser Zeichen|Projekt-Nr.|Angebotsnummer|Vertragsnummer|Referenz|Leitweg-ID|Debitorennummer|Lieferantennummer|Mandatsreferenz|Kostenstelle|Zählernummer|Buchungskonto|Kennung des Rahmenvertrags|Buchungsreferenz des Käufers',
  originalNumber: 'Zu Rechnung|Ursprüngliche Rechnung|Bezug: Rechnung Nr.|Originalrechnung',
  otherDate:
    'Lieferdatum|Leistungsdatum|Bestelldatum|Auftragsdatum|Liefer-/Leistungsdatum|Versanddatum|Druckdatum|Anreise|Abreise|Skonto bis|Skontodatum|Datum der vorausgegangenen Rechnung',
  period: 'Leistungszeitraum|Abrechnungszeitraum|Zeitraum|Lieferzeitraum',
  contact: 'Ansprechpartner|Bearbeiter|Ihr Ansprechpartner|Sachbearbeiter|Kontakt|Besteller',
  terms: 'Zahlungsbedingungen|Zahlungsziel|Konditionen',
  termsValue: '{days} Tage netto|{days} Tage|sofort ohne Abzug|10 Tage 2% Skonto, 30 Tage netto',
  method: 'Zahlungsart|Zahlungsweise|Zahlart',
  methodValue: 'Überweisung|SEPA-Lastschrift|PayPal|Vorkasse|Kreditkarte|Rechnung|Bar',
  currency: 'Währung',
  supplierHeading:
    'Verkäufer|Rechnungssteller|Lieferant|Von|Absender|Leistungserbringer|Auftragnehmer|Rechnung von|Angaben zum Verkäufer',
  customerHeading:
    'Rechnungsadresse|Rechnungsempfänger|Kunde|Käufer|An|Rechnung an|Rechnungsanschrift|Empfänger|Auftraggeber|Käufer/Leistungsempfänger|Angaben zum Käufer|Gast',
  shipHeading: 'Lieferadresse|Lieferanschrift|Warenempfänger|Lieferung an|Verbrauchsstelle',
  name: 'Name|Firma|Firmenname',
  address: 'Anschrift|Adresse',
  attention: 'z. Hd.|z.Hd. Herrn|z. H. Frau|c/o',
  honorific: 'Herr|Frau|Herrn|Familie',
  taxId: 'USt-IdNr.|USt-ID|Steuernummer|USt.-IdNr.|Steuer-Nr.|St.-Nr.|Umsatzsteuer-ID|UST-ID-Nr.',
  customerTaxId: 'Ihre USt-IdNr.|USt-ID des Kunden|Ihre UID',
  registration:
    'Amtsgericht {city} HRB %####|Geschäftsführer: {person}|HRB %#####|Inhaber: {person}|Sitz der Gesellschaft: {city}|Handelsregister: HRA %###|Vorstand: {person}',
  phone: 'Tel.|Telefon|Tel|Fon|Mobil|T',
  email: 'E-Mail|Mail|Email',
  bankHeading: 'Bankverbindung|Zahlungsinformationen|Unsere Bankverbindung|Kontodaten|Zahlteil',
  bank: 'Bank|Kreditinstitut|Bankname',
  account: 'Konto|Kontonummer|Kto.-Nr.',
  holder: 'Kontoinhaber|Empfänger|Zahlungsempfänger|Zahlbar an',
  reference: 'Verwendungszweck|Referenz|Zahlungsreferenz',
  position: 'Pos.|Pos|Nr.|Position|#',
  code: 'Art.-Nr.|Artikelnummer|Artikel-Nr.|Art.Nr.|Artikelnr.|Nummer',
  description:
    'Bezeichnung|Beschreibung|Leistung|Artikel|Artikelbezeichnung|Produkt|Leistungsbeschreibung|Text|Tätigkeit|Position',
  quantity: 'Menge|Anzahl|Menge|Anz.|Stück|Stk.',
  hours: 'Stunden|Std.|Tage|Aufwand',
  unit: 'Einheit|Einh.|ME|Mengeneinheit',
  unitPrice: 'Einzelpreis|Preis|E-Preis|Stückpreis|Preis/Einheit|Einzelpreis netto|EP|Nettopreis|Satz|Einzel|à',
  discount: 'Rabatt|Rabatt %|Rab.|Nachlass',
  taxRate: '{tax}|{tax} %|{tax}-Satz|Steuersatz|Steuer|St.',
  taxAmount: '{tax}|{tax}-Betrag|Steuer|Steuerbetrag',
  amount: 'Gesamtpreis|Gesamt|Betrag|Summe|G-Preis|Netto|Gesamt netto|Nettobetrag|Total|GP|Wert',
  gross: 'Brutto|Bruttobetrag|Gesamt brutto',
  goodsUnit: 'Stk.|Stück|Stk|St.|m|kg|Pack|m²|Karton|Set|l|lfm',
  serviceUnit: 'Std.|Stunden|h|pauschal|Tag|Monat|Psch.|PT|Stk.|km',
  itemsTotal: 'Zwischensumme|Summe Positionen|Warenwert|Positionssumme|Summe',
  subtotal:
    'Nettobetrag|Zwischensumme|Summe netto|Gesamt netto|Nettosumme|Netto|Gesamtbetrag netto|Zwischensumme (netto)|Rechnungssumme ohne {tax}|Warenwert netto|Total netto|Total exkl. {tax}|Rechnungsbetrag netto|Summe ohne {tax}|Nettowarenwert|Summe Nettobeträge|Zwischentotal',
  tax: 'zzgl. {rate} {tax}|{tax} {rate}|{rate} {tax}|{tax} ({rate})|zzgl. {tax} {rate}|+ {rate} {tax}|{rate} {tax} auf {base}|{tax}|zzgl. {tax} {rate} von {base}',
  taxTotal: '{tax}|Steuerbetrag|{tax} gesamt|Summe {tax}|Gesamtsteuer',
  taxIncluded:
    'inkl. {rate} {tax}|enthaltene {tax} {rate}|darin enthalten {rate} {tax}|davon {tax} {rate}|enth. {tax}|Im Betrag sind {rate} {tax} enthalten',
  taxBase: 'Netto|Nettobetrag|Nettoumsatz|Basisbetrag|Bemessungsgrundlage|Summe netto',
  total:
    'Gesamtbetrag|Rechnungsbetrag|Gesamtsumme|Gesamt|Bruttobetrag|Endbetrag|Summe brutto|Rechnungssumme|Gesamtbetrag brutto|Gesamt inkl. {tax}|Bruttosumme|Total|Endsumme|Summe|Rechnungsendbetrag|Gesamtpreis|Rechnungstotal|Gesamtbetrag inkl. {tax}|Brutto|Endpreis|Gesamtsumme mit {tax}|Summe inkl. {tax}|Gesamtbetrag in {currency}|Zu überweisender Betrag',
  creditTotal: 'Gutschriftsbetrag|Gesamtbetrag|Erstattungsbetrag',
  paid: 'Bereits bezahlt|Anzahlung|abzgl. Anzahlung|Bezahlt|Geleistete Zahlungen|Zahlung vom {pastDate}|Erhaltene Abschläge',
  amountDue: 'Zahlbetrag|Zu zahlender Betrag|Offener Betrag|Zu zahlen|Fälliger Betrag|Restbetrag|Noch zu zahlen',
  rebate: 'Rabatt|abzgl. Rabatt|Nachlass|Gutschein|Sonderrabatt|Abschläge',
  shipping: 'Versandkosten|Versand|Porto und Verpackung|Fracht|Lieferkosten',
  fee: 'Zuschlag|Bearbeitungsgebühr|Servicepauschale|Nebenkosten',
  rounding: 'Rundung|Rundungsdifferenz',
  tip: 'Trinkgeld|Tip',
  withholding: 'Sicherheitseinbehalt|Einbehalt',
  previousBalance: 'Saldo Vormonat|Offene Posten|Alter Saldo',
  carriedForward: 'Übertrag|Zwischensumme Übertrag|Seitenübertrag',
  otherAmount: 'Sie sparen|Ihre Ersparnis|Guthaben|Punktefähiger Umsatz',
  salutation:
    'Sehr geehrte Damen und Herren,|Sehr geehrter Herr {lastName},|Sehr geehrte Frau {lastName},|Guten Tag {person},|Hallo {firstName},',
  intro:
    'vielen Dank für Ihren Auftrag. Wir berechnen Ihnen folgende Leistungen:|Hiermit stellen wir Ihnen die folgenden Positionen in Rechnung:|Wir erlauben uns, wie folgt abzurechnen:|Gemäß unserem Angebot {code} vom {pastDate} berechnen wir:|Ihre Bestellung {order} vom {pastDate}|Für meine Leistungen im {month} {year} berechne ich:|Lieferschein Nr. {id} vom {pastDate}|Bauvorhaben: {lastName}, {city}|Verkauft von {supplier}|Betreff: Leistungen {month} {year}|Wir lieferten Ihnen am {pastDate} zu unseren bekannten Bedingungen:',
  payment:
    'Zahlbar innerhalb von {days} Tagen ohne Abzug.|Bitte überweisen Sie den Rechnungsbetrag bis zum {due}.|Zahlbar ohne Abzug bis {due}|Bitte überweisen Sie {total} unter Angabe der Rechnungsnummer {number} auf das unten genannte Konto.|Zahlbar bis {futureDate} mit 2% Skonto ({reducedTotal}), bis {due} ohne Abzug.|Der Betrag von {total} wird am {due} von Ihrem Konto abgebucht.|Der Rechnungsbetrag ist sofort fällig.|Bitte zahlen Sie bis {due} auf das Konto {iban}.|Betrag dankend erhalten am {pastDate}.|Zahlungsziel: {days} Tage ({due})|Zahlbar rein netto bis zum {due}.|Wir bitten um Überweisung bis spätestens {due}.|Bis zum {due} ohne Abzug {total}|Die Zahlung erfolgte per PayPal.',
  closing:
    'Vielen Dank für Ihren Auftrag!|Wir bedanken uns für Ihr Vertrauen.|Bei Rückfragen stehen wir Ihnen gerne zur Verfügung.|Vielen Dank für die gute Zusammenarbeit.|Dieses Dokument wurde maschinell erstellt und ist ohne Unterschrift gültig.',
  exemption:
    'Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.|Steuerschuldnerschaft des Leistungsempfängers (Reverse Charge).|Steuerfreie innergemeinschaftliche Lieferung.|Umsatzsteuerfrei nach § 4 Nr. 21 UStG.',
  legal:
    'Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.|Sofern nicht anders angegeben, entspricht das Leistungsdatum dem Rechnungsdatum.|Es gelten unsere Allgemeinen Geschäftsbedingungen.|Gerichtsstand ist {city}.|Im Betrag sind Lohnkosten von {price} enthalten.|Bei Verzug berechnen wir Mahngebühren von {price}.|Ihr Vertrag läuft bis zum {futureDate}.|Eingetragen im Handelsregister beim Amtsgericht {city} unter HRB {id}. Geschäftsführer: {person}.',
  notes: 'Hinweis|Zahlungsbedingungen|Bemerkungen|Anmerkungen',
  signature: 'Mit freundlichen Grüßen|Freundliche Grüße|Beste Grüße',
  prose:
    'Wir bestätigen den Termin am {futureDate} in {city}.|{person} leitet seit dem {pastDate} die Abteilung.|Der Beitrag steigt ab {futureDate} auf {price}.|Vielen Dank für Ihr Schreiben vom {pastDate}.|Bitte senden Sie das Formular innerhalb von {n} Tagen zurück.',
  receiptTotal:
    'Summe|Summe|Gesamt|Total|Zu zahlen|Gesamtbetrag|Endsumme|Betrag|Summe [{digit}]|Bruttoumsatz|Rechnungsbetrag|Zahlbetrag',
  cash: 'Bar|Gegeben|Geg. Bar|Barzahlung|Bargeld',
  card: 'Kartenzahlung|EC-Karte|girocard|Geg. EC-Cash|Kreditkarte|Betrag',
  change: 'Rückgeld|Zurück|Wechselgeld|Rückgeld Bar',
  tillInfo:
    'Kasse {digit}|Es bediente Sie {firstName}|Tisch {n}|Filiale {id}|Bed. {id}|Kassierer: {n}|Markt: {id}|TSE-Transaktion: {id}|Signaturzähler: {id}|Uhrzeit: {time}|Seriennr. Kasse: {code}',
  itemCount: 'Posten|Anzahl Artikel|Artikel',
  thanks:
    'Vielen Dank für Ihren Einkauf|Vielen Dank für Ihren Besuch!|Auf Wiedersehen|Umtausch nur mit Kassenbon|Mo-Sa 8:00 - 20:00 Uhr|Gute Fahrt!|Sie erhalten {n} Punkte|Umtausch bis {futureDate}|TSE-Start: {year}-0{digit}-1{digit}T{time}|Signatur: {code}|Steuernummer siehe oben|Mit Kundenkarte hätten Sie {n} Punkte erhalten',
  trade:
    'Consulting|Bau|Elektrotechnik|Software|Handel|Logistik|Maschinenbau|Medien|Haustechnik|Steuerberatung|IT-Service|Werbeagentur|Autohaus ~|Ingenieurbüro ~|Stadtwerke ~|Malerbetrieb ~|Druckerei ~|Kanzlei ~|Vertriebs|Verlag|Immobilien|Bürobedarf|Tischlerei ~|Systemhaus|Deutschland',
  shop: 'Markt|Supermarkt|~ Apotheke|Getränkemarkt|Baumarkt|Drogerie|Tankstelle ~|Buchhandlung ~|Parkhaus ~|Metzgerei ~|Biomarkt',
  restaurant: 'Gasthaus ~|Café ~|Restaurant ~|Bäckerei ~|Pizzeria ~|Brauhaus|Zum ~|Imbiss|Stuben',
  services:
    'Beratung|Webdesign|Softwareentwicklung|Projektmanagement|Wartung|Montage|Arbeitszeit Monteur|Anfahrtspauschale|Webhosting|Domain {domain}|Schulung|Reisekosten|Finanzbuchhaltung|Jahresabschluss {year}|Lohnabrechnung|Übersetzung|Grafikdesign|Logoentwicklung|Malerarbeiten|Unterhaltsreinigung|Reparatur der Heizungsanlage|Inspektion|Lizenzgebühr|Support-Pauschale|Miete {month}|Mitgliedsbeitrag|Konzeption und Planung|Fotoshooting|Entsorgung|Transport|Programmierung|Einrichtung Arbeitsplatz|Gartenpflege|Workshop|Suchmaschinenoptimierung|Gerüst auf- und abbauen|Stundensatz Senior Consultant|Fernwartung|Fehleranalyse und Behebung|Dozentenhonorar|Lektorat|Facharbeiterstunden|Auslagen|Verpflegungspauschale|Kfz-Pauschale|Serverbetrieb|Anzeigenschaltung|Standgebühr|Physiotherapie|Frachtkosten|Verwaltervergütung',
  goods:
    'Kopierpapier|Bürostuhl|Tonerkartusche|Schrauben verzinkt|Kupferrohr|Netzwerkkabel|Monitor|Tastatur|Notebook|Aktenordner|Wandfarbe weiß|Bremsbeläge|Motoröl|Kugellager|Steckdose|LED-Leuchte|Arbeitshandschuhe|Visitenkarten|Flyer|Kaffeebohnen|T-Shirt|Dichtung|Fliesen|Kleinmaterial|Europalette|Schreibtisch|Festplatte|Mineralwasser|Briefumschläge|Akkuschrauber|Fachbuch|Gipskartonplatte',
  details:
    'inkl. Material|gemäß Angebot {code}|Farbe: schwarz|Zeitraum {range}|geliefert am {pastDate}|Seriennummer {code}|liefern und fachgerecht montieren|vor Ort in {city}|monatliche Abrechnung|VPE {n} Stück|ausgeführt von {person}|Abstimmung, Umsetzung und Dokumentation',
  groups:
    'Material|Arbeitsleistung|Dienstleistungen|Nebenkosten|Lieferschein {id} vom {pastDate}|Titel {digit}|Hardware',
  utility:
    'Arbeitspreis|Grundpreis|Stromsteuer|Netzentgelt|Messstellenbetrieb|Grundgebühr {month}|Trinkwasser|Abwasser|Verbindungen ins Ausland|DSL 100 Flat|Datenvolumen|Erdgas {range}',
  hotel: 'Übernachtung|Frühstück|Kurtaxe|Doppelzimmer|Tiefgarage|Minibar|Logis {range}|Business Package',
  groceries:
    'Vollmilch 3,5%|Bananen|Butter|Gouda jung|Eier Freiland|Roggenbrot|Brötchen|Joghurt Natur|Äpfel|Rispentomaten|Kartoffeln|Hackfleisch|Salami|Mineralwasser|Pfand|Apfelschorle|Pils|Schokolade|Kaffee|Spaghetti|Toilettenpapier|Zahnpasta|Tragetasche|Gurke|Schlagsahne|Nasenspray|Ibuprofen 400|Chips Paprika|Frischkäse|Duschgel',
  dishes:
    'Wiener Schnitzel|Pils 0,5l|Apfelschorle|Cappuccino|Espresso|Currywurst|Pommes|Gemischter Salat|Pizza Salami|Tagessuppe|Weizen|Mineralwasser|Käsespätzle|Apfelstrudel|Butterbrezel|Cola 0,3l|Döner|Riesling 0,2l',
  fuel: 'Super E10|Diesel|Super 95|Super Plus Säule {digit}',
  tickets: 'Parkgebühr|Einzelfahrt|Tageskarte|Eintritt Erwachsene|Autowäsche|Taxifahrt',
  department:
    'Buchhaltung|Rechnungswesen|Einkauf|Kreditorenbuchhaltung|Zentrale|Abteilung Finanzen|Geschäftsführung|Meisterbetrieb',
  totalRemark:
    'Skontofähiger Betrag: {price}|Alle Beträge in {currency}|Umrechnungskurs: {exchangeRate}|Entspricht {foreignAmount}|Gesamtgewicht: {n} kg|Enthaltener Lohnanteil: {price}|Ihr neuer Abschlag: {price}',
  otherTables:
    'Skonto bis={futureDate};Skonto={percent};Skontobetrag={price}|Datum={pastDate};Mitarbeiter={person};Stunden={digit}|Versandart=DHL;Sendungsnummer={code};Gewicht={n} kg|Kennzeichen={code};km-Stand={id};Nächste HU={futureDate}',
  meterTable: 'Zähler={code};Ablesedatum={pastDate};Stand alt={id};Stand neu={id};Verbrauch={n} kWh',
  stayInfo: 'Zimmer={id}|Anreise={pastDate}|Abreise={pastDate}|Personen={digit}|Reservierungsnr.={code}',
  addressKeys: 'Straße;PLZ;Ort|Straße / Hausnummer;Postleitzahl;Ort',
  slogans: 'Frische aus der Region|Inh. {person}|Täglich geöffnet|Herzlich willkommen|Ihr Markt in {city}',
  aisles: 'Obst & Gemüse|Getränke|Speisen|Molkerei|Drogerie',
  banners:
    'Erstellt mit {product}|Elektronische Rechnung|{product} Kundenportal|Kundenkopie|Finanzbuchhaltung|Übersicht|Darstellung {product} Version {version} vom {pastDate}|Qualität aus Meisterhand|Musterdokument',
  thirdPartyHeading: 'Zahlungsempfänger|Steuervertreter|Warenempfänger|Objekt|Spediteur',
  loyalty:
    'Kundenkarte ****{digits}|Punktestand: {id}|Punkte für diesen Einkauf: {n}|Entspricht {price}|Coupon gültig bis {futureDate}',
  ownerKeys: 'Betreiber:|Ein Unternehmen der',
};
