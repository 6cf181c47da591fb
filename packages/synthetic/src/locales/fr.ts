import type { Wording } from './wording.js';

export const FRENCH: Wording = {
  title:
    "Facture|Facture|Facture|Facture|Facture|Note d'honoraires|Facture d'acompte|Facture client|Facture de vente|Votre facture",
  creditTitle: "Avoir|Facture d'avoir|Note de crédit",
  billTitle: "Votre facture|Facture d'électricité|Facture mensuelle|Facture mobile",
  receiptTitle: 'Ticket de caisse|Reçu|Ticket client|Note|Facture|Addition|Justificatif de paiement',
  otherTitle:
    'Conditions générales de vente|Compte rendu|Attestation|Objet : votre candidature|Rapport annuel|Convocation',
  heading:
    '{title} n° {number} du {date}|{title} N°{number} du {date}|{title} {number} du {date}|{title} {number} en date du {date}',
  stamp: 'Payée|Original|Duplicata|Acquittée|Copie',
  page: 'Page {page} sur {pages}|Page {page}/{pages}|{page} / {pages}|Page {page}',
  number:
    'Facture n°|N° de facture|Numéro de facture|N° facture|Facture N°|Réf. facture|Facture|No de facture|N° de pièce|Référence de la facture|Numéro de la facture|N° de la facture|Numéro de document|Votre facture n°|Facture #',
  creditNumber: "Avoir n°|N° d'avoir|Numéro de l'avoir",
  receiptNumber: 'Ticket n°|Ticket|N° ticket|Note n°|Reçu n°|Transaction',
  shortNumber: 'N°|n°|Numéro|No|#|Réf.',
  date: "Date de facture|Date de facturation|Date d'émission|Date de la facture|Émise le|Date facture|Facturé le|En date du|Date du document|Facture du|Date d'édition de la facture|Date de création",
  shortDate: 'Date|Date|Date|Le',
  dueDate:
    "Date d'échéance|Échéance|Date limite de paiement|À régler avant le|Echéance|Date de règlement|Payable avant le|Date limite de règlement|À payer avant le|Date d’échéance|Prélèvement le|Au plus tard le|Échéance de paiement",
  orderNumber: 'N° de commande|Bon de commande|Commande|Commande n°|Votre commande|Réf. commande',
  otherNumber:
    'Code client|N° client|Référence client|Devis n°|Bon de livraison|N° de contrat|Vos références|Numéro de client|Dossier|Compte client|Affaire|N° BL',
  originalNumber: "Facture d'origine|Sur facture n°|Facture initiale",
  otherDate:
    "Date de livraison|Date de commande|Date de la prestation|Date de vente|Date d'exécution|Livré le|Prochaine facture|Escompte jusqu'au",
  period: 'Période|Période de facturation|Période concernée',
  contact: 'Contact|Votre contact|Commercial|Suivi par|Interlocuteur',
  terms: 'Conditions de paiement|Conditions de règlement|Délai de paiement',
  termsValue: '{days} jours|À réception|{days} jours fin de mois|Comptant|{days} jours nets',
  method: 'Mode de règlement|Mode de paiement|Règlement|Moyen de paiement',
  methodValue: 'Virement|Virement bancaire|Chèque|Carte bancaire|Prélèvement|Espèces',
  currency: 'Devise|Monnaie',
  supplierHeading: 'Émetteur|Vendeur|Fournisseur|De|Prestataire|Émise par',
  customerHeading:
    "Client|Facturé à|Adresse de facturation|Destinataire|Adressé à|Facturer à|À|Acheteur|À l'attention de|Doit",
  shipHeading: "Adresse de livraison|Livré à|Livraison|Lieu d'intervention",
  name: 'Nom|Société|Raison sociale',
  address: 'Adresse|Siège social',
  attention: "À l'attention de|A l'att. de|c/o",
  honorific: 'M.|Mme|Monsieur|Madame|M. et Mme',
  taxId: 'N° TVA|TVA intracommunautaire|N° TVA intracom.|TVA|Numéro de TVA|N° de TVA intracommunautaire|TVA Intra',
  customerTaxId: 'Votre n° de TVA|N° TVA client',
  registration:
    'SIRET %## ### ### 000##|SIRET : %########000##|RCS {city} %## ### ###|SAS au capital de %0 000 euros|Code APE %###?|SIREN %######## - NAF %###?',
  phone: 'Tél.|Tél|Téléphone|Tel|Port.',
  email: 'Email|E-mail|Courriel|Mail',
  bankHeading: 'Coordonnées bancaires|Informations de paiement|Règlement par virement|Détails bancaires',
  bank: 'Banque|Domiciliation|Établissement',
  account: 'Compte|N° de compte',
  holder: "Titulaire|Bénéficiaire|Titulaire du compte|À l'ordre de",
  reference: 'Référence|Communication|Libellé',
  position: 'N°|#|Ligne|Pos.',
  code: 'Référence|Réf.|Code|Code article|Réf',
  description:
    'Désignation|Description|Libellé|Produit|Prestation|Article|Détail|Intitulé|Désignation des produits ou prestations',
  quantity: 'Quantité|Qté|Qté.|Qte|Nombre|Nb',
  hours: 'Heures|Jours|Nb heures',
  unit: 'Unité|U.|Unit.',
  unitPrice: 'Prix unitaire HT|Prix unitaire|PU HT|P.U. HT|Prix|P.U.|Tarif|Prix unit.|Prix HT|Taux',
  discount: 'Remise|Rem. %|Réduction|% Rem.',
  taxRate: '{tax}|% {tax}|Taux {tax}|Taux|Taux de {tax}',
  taxAmount: 'Montant {tax}|{tax}|Total {tax}',
  amount: 'Total HT|Montant HT|Montant|Total|Prix total HT|Prix total|Net HT|Mt HT',
  gross: 'Total TTC|TTC|Montant TTC',
  goodsUnit: 'pièce|u|pce|unité|kg|m|lot|m²|boîte',
  serviceUnit: 'h|jour|heures|forfait|mois|jours|u|ens.',
  itemsTotal: 'Sous-total|Total brut|Total articles|Total avant remise|Total produits',
  subtotal:
    'Total HT|Total HT|Sous-total HT|Sous-total|Montant HT|Total H.T.|Total net HT|Total hors taxes|Montant total HT|Total HTVA|Net HT|Montant hors TVA|Total hors TVA|Total de la facture HT|Montant hors taxes|Total avant taxes|Net commercial',
  tax: '{tax} {rate}|{tax} ({rate})|{tax} à {rate}|Total {tax} {rate}|{tax}|Montant {tax} {rate}|{tax} {rate} sur {base}',
  taxTotal: 'Total {tax}|{tax}|Montant {tax}|Total taxes|Montant de la {tax}',
  taxIncluded: 'Dont {tax} {rate}|Dont {tax}|{tax} incluse {rate}|{tax} {rate} comprise',
  taxBase: 'Base HT|Total HT|HT|Net HT|Base|Montant HT',
  total:
    'Total TTC|Total TTC|Montant TTC|Total|Montant total TTC|Total T.T.C.|Total général|Montant total|Total TVAC|Total facture|Total facturé|Total facture TTC|Total TTC en euros|Montant de la facture TTC|Total en {currency}|Montant total de la facture',
  creditTotal: 'Total avoir|Net à déduire|Total TTC|Montant à rembourser',
  paid: 'Acompte|Déjà réglé|Acompte versé|Montant payé|Règlement du {pastDate}|Payé',
  amountDue:
    'Net à payer|Reste à payer|Total à payer|Solde dû|Montant dû|À payer|Montant à régler|Somme à payer TTC|Solde à payer|Net à payer TTC|Total à régler|Montant prélevé|Net à payer en euros|Restant dû',
  rebate: 'Remise|Remise globale|Réduction|Escompte|Remise commerciale',
  shipping: 'Frais de port|Livraison|Frais de livraison|Port HT|Transport',
  fee: 'Frais de dossier|Service|Éco-participation|Frais de gestion',
  rounding: 'Arrondi',
  tip: 'Pourboire',
  withholding: 'Retenue de garantie|Retenue à la source',
  previousBalance: 'Solde antérieur|Solde précédent',
  carriedForward: 'Report|À reporter',
  otherAmount: 'Vos économies|Cagnotte fidélité|Total éligible titre restaurant',
  salutation: 'Madame, Monsieur,|Bonjour {person},|Cher client,',
  intro:
    'Objet : prestations de {month} {year}|Veuillez trouver ci-dessous le détail de votre facture.|Suivant devis n° {code} du {pastDate}|Commande {order} du {pastDate}|Montants exprimés hors taxes|Chantier : {lastName}, {city}',
  payment:
    "Paiement à {days} jours à compter de la date de facture.|À régler avant le {due}.|En votre aimable règlement.|Merci de régler {total} avant le {due} en rappelant la référence {number}.|Chèque à l'ordre de {supplier}|Le montant de {total} sera prélevé le {due}.|Règlement par virement sur le compte {iban}|Facture acquittée le {pastDate}.|Échéance : {due}",
  closing:
    'Merci de votre confiance.|Merci pour votre commande !|Nous restons à votre disposition pour toute question.|Pour toute question : {email}',
  exemption:
    'TVA non applicable, art. 293 B du CGI|Autoliquidation de la TVA par le preneur.|Exonération de TVA, article 262 ter I du CGI',
  legal:
    "En cas de retard de paiement, une indemnité forfaitaire de 40 euros pour frais de recouvrement sera exigée.|Pas d'escompte pour paiement anticipé.|Pénalités de retard : trois fois le taux d'intérêt légal.|Les marchandises restent notre propriété jusqu'au paiement intégral.|Taux des pénalités de retard : {percent}|Tout litige relève du tribunal de commerce de {city}.|TVA acquittée sur les encaissements.",
  notes: 'Conditions|Notes|Remarques|Mentions légales|Observations',
  signature: 'Cordialement,|Signature|Salutations distinguées',
  prose:
    'Nous vous confirmons notre rendez-vous du {futureDate} à {city}.|{person} a rejoint notre équipe le {pastDate}.|La cotisation passera à {price} à compter du {futureDate}.|Nous accusons réception de votre courrier du {pastDate}.|Merci de retourner le formulaire sous {n} jours.',
  receiptTotal: 'Total|Total TTC|Total à payer|Net à payer|Montant dû|À payer|Montant',
  cash: 'Espèces|Especes|Reçu|Comptant',
  card: 'Carte bancaire|CB|CB sans contact|Carte bleue|Montant',
  change: 'Rendu|Monnaie|Rendu monnaie|À rendre',
  tillInfo:
    'Caisse {digit}|Table {n}|Servi par {firstName}|Vendeur : {firstName}|{digit} couverts|Magasin {id}|Opérateur {id}|Sur place|À emporter',
  itemCount: "Nombre d'articles|Articles|Nb articles",
  thanks:
    'Merci de votre visite|À bientôt|Merci et à bientôt !|Ticket à conserver|Échange sous {n} jours avec ticket|Ouvert de 8h30 à 20h|Prix nets, service compris|Solde fidélité : {n} points',
  trade:
    'Conseil|Services|Informatique|Bâtiment|Distribution|Transports ~|Atelier ~|Cabinet ~|Groupe ~|Agence ~|Éditions ~|Garage ~|Menuiserie ~|Industrie|Communication|France|Énergie|Établissements ~|Société ~|Imprimerie ~',
  shop: 'Marché|Pharmacie ~|Supermarché ~|Épicerie ~|Librairie ~|Station ~|Bricolage|Tabac ~|Parking ~',
  restaurant: 'Brasserie ~|Café ~|Chez ~|Le ~|Boulangerie ~|Restaurant ~|Bistrot ~|Crêperie ~',
  services:
    "Prestation de conseil|Développement web|Création de site internet|Maintenance|Main d'œuvre|Déplacement|Formation|Hébergement web|Nom de domaine {domain}|Honoraires|Tenue de comptabilité|Conception graphique|Rédaction de contenus|Traduction|Gestion de projet|Abonnement mensuel|Licence annuelle|Assistance technique|Nettoyage des locaux|Pose de carrelage|Travaux de peinture|Dépannage plomberie|Location de matériel|Loyer {month}|Cotisation {year}|Audit|Reportage photo|Frais de transport|Entretien du jardin|Installation et mise en service|Journée de développement|Intégration|Infogérance|Accompagnement|Frais de déplacement|Abonnement {month}|Droits d'auteur|Consultation|Révision du véhicule|Forfait installation|Serveur dédié|Prime d'assurance",
  goods:
    "Ramette papier|Chaise de bureau|Cartouche d'encre|Câble HDMI|Ordinateur portable|Écran|Clavier sans fil|Vis inox|Tube cuivre|Peinture blanche|Plaquettes de frein|Filtre à huile|Cartes de visite|Gants de protection|Café en grains|Huile d'olive|Vin rouge|T-shirt coton|Lampe de bureau|Classeur|Disjoncteur|Plaque de plâtre|Carton d'emballage|Savon artisanal|Disque dur",
  details:
    'fourniture et pose|selon devis {code}|Couleur : noir|Période {range}|livré le {pastDate}|N° de série {code}|garantie {n} mois|sur site à {city}|lot de {n}|Analyse des besoins, réalisation et recette|dont éco-participation {price}',
  groups: "Prestations|Fournitures|Main d'œuvre|Frais|BL n° {id} du {pastDate}|Lot {digit}",
  utility:
    'Abonnement|Consommation heures pleines|Consommation heures creuses|Forfait mobile|Acheminement|Eau potable|Assainissement|Appels hors forfait|Fibre {month}|Location box',
  hotel: 'Nuitée|Chambre double|Petit déjeuner|Taxe de séjour|Parking|Minibar|Hébergement {range}',
  groceries:
    "Lait demi-écrémé|Baguette|Beurre doux|Camembert|Oeufs x6|Jambon blanc|Yaourt nature|Bananes|Tomates grappe|Pommes|Eau de source|Jus d'orange|Café moulu|Pâtes|Chocolat noir|Papier toilette|Dentifrice|Sac cabas|Emmental râpé|Steak haché|Doliprane 1000|Crème fraîche|Lessive|Biscuits",
  dishes:
    'Plat du jour|Café|Menu midi|Steak frites|Salade César|Croque-monsieur|Verre de vin|Pression 25cl|Eau minérale|Crème brûlée|Croissant|Pain au chocolat|Entrecôte|Pizza reine|Tarte du jour|Thé',
  fuel: 'Gazole|SP95-E10|SP98|Gazole pompe {digit}',
  tickets: 'Stationnement|Péage|Entrée adulte|Course taxi|Billet|Lavage',
  department:
    'Service comptabilité|Comptabilité fournisseurs|Service achats|Siège social|Direction financière|Auto-entrepreneur',
  totalRemark:
    'Montants exprimés en {currency}|Taux de change : {exchangeRate}|Soit {foreignAmount}|Poids total : {n} kg|Dont éco-participation : {price}',
  otherTables:
    'Date={pastDate};Intervenant={person};Heures={digit}|Règlement=Virement;Date={pastDate};Référence={code}|Transporteur=Colissimo;Suivi={code};Poids={n} kg',
  meterTable: 'Compteur={code};Relevé le={pastDate};Ancien index={id};Nouvel index={id};Conso={n} kWh',
  stayInfo: 'Chambre={id}|Arrivée={pastDate}|Départ={pastDate}|Personnes={digit}',
  addressKeys: 'Rue;Code postal;Ville|Adresse;CP;Commune',
  slogans: 'Bienvenue|Ouvert 7j/7|Cuisine traditionnelle|Votre magasin de {city}',
  aisles: 'Épicerie|Fruits et légumes|Boissons|Crèmerie|Hygiène',
  banners:
    'Généré par {product}|Facture électronique|Espace client {product}|Exemplaire client|Service facturation|{product} version {version} du {pastDate}',
  thirdPartyHeading: 'Bénéficiaire|Représentant fiscal|Transporteur|Chantier',
  loyalty: "Carte de fidélité ****{digits}|Points acquis {n}|Solde cagnotte {price}|Valable jusqu'au {futureDate}",
  ownerKeys: 'Exploité par',
  signatureKeys: 'Pour',
};
