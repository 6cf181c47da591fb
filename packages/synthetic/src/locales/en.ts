import type { Wording } from './wording.js';

export const ENGLISH: Wording = {
  title:
    'Invoice|Invoice|Invoice|Invoice|Tax Invoice|Tax Invoice|Sales Invoice|Commercial Invoice|VAT Invoice|Service Invoice|Proforma Invoice|Final Invoice|Bill|Customer Invoice|Fee Note',
  creditTitle: 'Credit Note|Credit Memo|Tax Credit Note|Credit Invoice|Refund|Adjustment Note',
  billTitle: 'Your bill|Statement|Monthly Statement|Your energy bill|Billing Statement|Utility Bill|Account Summary',
  receiptTitle:
    'Receipt|Tax Invoice|Sales Receipt|Cash Sale|Official Receipt|Simplified Tax Invoice|Payment Receipt|Cash Bill|Guest Check|VAT Receipt|Invoice|Customer Copy',
  otherTitle:
    'Terms and Conditions|Meeting Minutes|Quarterly Report|Notice of Change of Address|Re: Your application|Privacy Policy|Memorandum|Newsletter|Project Status|Letter of Recommendation|Press Release|Agenda',
  heading:
    '{title} {number} dated {date}|{title} No. {number} of {date}|{title} #{number} - {date}|{title} {number} from {date}|{title} {number} / {date}|{title} {number}, issued {date}, due {due}|{title} {number} of {date}, payable by {due}|{title} from {supplier} #{number}, {date}|{date} - {title} {number}|{title} {number} for {customer}, {date}|{title} #{number} issued on {date}',
  stamp: 'PAID|Original|COPY|Unpaid|Original for Recipient|Draft|Duplicate|Overdue',
  page: 'Page {page} of {pages}|Page {page}/{pages}|{page} / {pages}|Page {page}|{page}|Page: {page}',
  number:
    'Invoice No.|Invoice Number|Invoice #|Invoice number|Invoice No|Invoice|Invoice#|Invoice no.|Invoice ID|Inv. No.|Invoice Ref|Document No.|Tax Invoice No.|Invoice Nr.|Bill No.|Inv #|Document Number|Invoice reference|Bill Number|Invoice N°|Our Invoice No.|Invoice No:|Invoice Num|Our Reference No.|Reference No.|Invoice Serial No.|Statement No.|Invoice Code|Billing ID|Sequential number of the invoice',
  creditNumber: 'Credit Note No.|Credit Note #|Credit Note Number|Credit Memo No.|Document No.|CN No.',
  receiptNumber:
    'Receipt No|Receipt #|Invoice No|Receipt|Bill No|Check #|Trans #|Doc No|Rcpt#|Inv No|Slip No.|Ticket #|Chk|Transaction|Receipt Number|Sale No.|Bill#',
  shortNumber: '#|No.|#|No|Number|Nr.|N°|Ref.',
  date: 'Invoice Date|Invoice date|Date of issue|Issue Date|Date Issued|Issued|Issued on|Billing Date|Date of Invoice|Document Date|Bill Date|Inv. Date|Tax Date|Invoice/Tax Date|Created|Statement Date|Invoiced on|Tax Point|Date of Issue|Invoice Issue Date|Issuing date|Date created|Raised on|Date of document|Posting Date|Invoice Dt.|Transaction Date',
  shortDate: 'Date|Date|Date|Date|Dated|Issue date',
  dueDate:
    'Due Date|Due date|Payment Due|Due|Date due|Due on|Pay by|Payment Due Date|Due By|Payable by|Please pay by|Payment deadline|Invoice Due Date|Net due date|To be paid by|Payment due by|Date Due|Payment date|Due before|Last payment date|Payable on|Maturity date|Due Dt.|Pay before|Payment Due On|Latest date for payment without deduction',
  orderNumber:
    "PO Number|Order No.|P.O. #|Purchase Order|Order Number|Order #|PO #|Order ID|Your Order No.|Customer PO|P.O. Number|PO|Order Ref|Buyer's Order No.|Order",
  otherNumber:
    "Customer No.|Account Number|Customer ID|Account #|Client ID|Customer Number|Reference|Project|Delivery Note|Quote No.|Contract No.|Our Ref|Your Ref|Job No.|Account No.|Tracking #|Vendor No.|Subscription ID|Transaction ID|Booking No.|Buyer reference|Cost Center|Matter No.|Meter No.|Folio No.|Packing Slip|Estimate #|E-Way Bill No.|Order Reference ID|Sales Order|Shipment No.|Customer Code|Member ID|Policy No.|Case No.|Work Order|Agreement No.|IRN|Place of Supply Code|Bill of Lading|Billing Account|Reference of the preceding document|Number of the framework agreement|Buyer's accounting reference|Specification version",
  originalNumber: 'Original Invoice|Against Invoice No.|Related Invoice|Credit for invoice|Ref. Invoice',
  otherDate:
    'Order Date|Delivery Date|Ship Date|Service Date|Date of Supply|PO Date|Date Shipped|Printed|Paid on|Start Date|Completion Date|Next billing date|Previous bill date|Arrival|Departure|Contract date|Early payment discount until|Discount date|Date of the preceding invoice|Actual date of delivery',
  period: 'Billing Period|Service Period|Period|Invoice period|Billing Cycle|For the period',
  contact:
    'Salesperson|Contact|Sales Rep|Account Manager|Prepared by|Contact Person|Ordered by|Your contact|Served by|Project Manager',
  terms: 'Terms|Payment Terms|Payment terms|Terms of Payment|Credit Terms',
  termsValue:
    'Net {days}|{days} days|Due on receipt|Net {days} days|NET{days}|{days} days from invoice date|2/10 Net 30|Due upon receipt|COD|{days} days EOM',
  method: 'Payment Method|Payment method|Paid by|Payment|Mode of Payment|Payment Type',
  methodValue: 'Bank transfer|Credit Card|PayPal|Direct Debit|Check|Cash|Wire Transfer|Visa ending in 4242|ACH',
  currency: 'Currency|Invoice Currency|Currency code',
  supplierHeading:
    'From|Seller|Supplier|Bill From|Vendor|Billed By|Issued by|Invoice From|Sold By|Pay To|Provider|Remit To|Our Information|Company|Service Provider|Exporter|Contractor|Sender|Invoice issuer|Seller Details|Billing From|Company Details|Merchant|Invoiced by|Service provided by|Supplier Details|Biller|Invoice from|Billed from|Supplier party',
  customerHeading:
    'Bill To|Bill to|Billed To|Invoice To|To|Customer|Client|Sold To|Buyer|Billing Address|Invoiced To|Invoice Address|Issued to|Recipient|Invoice for|Customer Details|Prepared for|For|Billing Information|Buyer (Bill to)|Customer Name|Messrs|Charge To|Invoice recipient|Billed to|Bill-To Party|Client Details|Customer Information|Purchaser|Account Holder|Attention|Receiver|Billing Details|Guest Name|Patient|Details of Receiver (Billed to)|Received From|Their Information|M/s|Invoice to|Guest name|Customer party',
  shipHeading: 'Ship To|Shipping Address|Deliver To|Delivery Address|Shipped To|Consignee|Service Address|Job Site',
  name: 'Name|Company|Company Name|Legal name',
  address: 'Address|Address|Postal address|Street',
  attention: 'Attn:|Attention:|c/o|FAO|ATTN|Contact:',
  honorific: 'Mr.|Ms.|Mrs.|Mr|Dr.|Ms',
  taxId: 'VAT No.|VAT Number|VAT ID|VAT Reg No|Tax ID|VAT|VAT Registration No.|VAT #|Tax No.|EU VAT|Tax Number',
  customerTaxId: 'Your VAT No.|Customer VAT ID|Buyer Tax ID|Client VAT Number',
  registration:
    'Company No. %#######|Reg. No. %#####|Chamber of Commerce: %#######|Managing Director: {person}|Registered office: {city}|Business ID %######|CEO: {person}',
  phone: 'Phone|Tel|Tel.|T|Telephone|Ph|P|Mobile',
  email: 'Email|E-mail|E|Mail',
  bankHeading:
    'Payment Details|Bank Details|Payment Information|Payment Instructions|How to pay|Please pay to|Bank Transfer|Remittance Advice|Payment|Wire Instructions',
  bank: 'Bank|Bank Name|Bank name',
  account: 'Account No.|Account Number|Account|A/C No.|Acct #|Bank account',
  holder: 'Account Name|Account Holder|Beneficiary|Payable to|Pay to|Payee',
  reference: 'Reference|Payment Reference|Payment ref.|Ref',
  position: '#|No.|Item|Pos.|S.No|Line|Sr. No.|No|Sl',
  code: 'SKU|Item Code|Code|Item No.|Part No.|Product Code|Item #|Ref|Article|HSN/SAC|Product ID',
  description:
    'Description|Description|Item|Product|Item Description|Service|Details|Items|Particulars|Product/Service|Item & Description|Description of Goods|Services|Activity|Name|Task|Product Name|Description of work|Charges',
  quantity: 'Qty|Quantity|Quantity|QTY|Qty.|Units|Qty Shipped|Hrs/Qty|Count|No. of Units|Quant.',
  hours: 'Hours|Hrs|Days|Time',
  unit: 'Unit|UOM|Units|U/M|Per',
  unitPrice:
    'Unit Price|Price|Rate|Unit price|Unit Cost|Price/Unit|Each|Cost|Price Each|Net Price|Price per unit|Rate/Price|U/Price|Unit Rate|Item Price|Unit price excl. {tax}|Fee',
  discount: 'Discount|Disc.|Disc %|Discount %|Disc',
  taxRate: '{tax}|{tax} %|{tax} Rate|Tax|Tax %|Tax Rate|Rate %',
  taxAmount: '{tax}|{tax} Amount|Tax Amount|Tax|{tax} Amt',
  amount:
    'Amount|Total|Amount|Line Total|Total Price|Subtotal|Net Amount|Ext. Price|Net|Value|Extended|Total excl. {tax}|Sum|Amt|Line Amount|Net Total|Extension',
  gross: 'Gross|Total incl. {tax}|Gross Amount|Incl. {tax}|Total|Gross Total',
  goodsUnit: 'pcs|ea|each|pc|EA|unit|box|Nos|kg|set|pack|m|pair|roll|PCS|C62',
  serviceUnit: 'hours|hrs|h|days|month|hour|ea|units|flat|day|HUR|item',
  itemsTotal:
    'Subtotal|Sub Total|Sub-total|SubTotal|Subtotal|Items total|Item Subtotal|Total before discount|Goods Total|Sum of line items|Merchandise|Total Sales|Gross Amount|Food Total|Net Sales|Sub-Total Amount',
  subtotal:
    'Subtotal|Subtotal|Sub Total|Sub-Total|Net Total|Total excl. {tax}|Net Amount|Total Net|Subtotal (excl. {tax})|Total before tax|Total excluding tax|Untaxed Amount|Amount excl. {tax}|Total Net Amount|Net|Total ex {tax}|Total (net)|Total without {tax}|Invoice Subtotal|Total Fees|Subtotal without {tax}|Net Value|Sum (net)|Total Taxable Value|Total amount excl. {tax}|Net Subtotal|Amount before tax|Sub total|Total Exclusive|Net sum|Pre-tax total|Total Sales (Excluding {tax})|Total Excluding {tax}',
  tax: '{tax} ({rate})|{tax} {rate}|{tax}|{tax} @ {rate}|{rate} {tax}|{tax}|Total {tax} {rate}|{tax} at {rate}|Plus {rate} {tax}|{tax} ({rate} on {base})|{tax} {rate} of {base}|Add {tax} {rate}|{tax} Amount ({rate})|{tax} 1 {rate}|{tax} payable ({rate})|Total {tax}|{base} @ {rate}',
  taxTotal: '{tax}|Total {tax}|Tax|Total Tax|{tax} Amount|Tax Total|{tax} Total|Taxes|Tax Amount',
  taxIncluded:
    'Includes {tax}|{tax} included|Incl. {tax} {rate}|{tax} {rate} included|of which {tax} {rate}|Total includes {tax} of|{tax} included in total|Including {rate} {tax}|{tax} @ {rate}',
  taxBase: 'Net|Net Amount|Taxable Amount|Taxable Value|Total excl. {tax}|Net Total|Tax Base|Excl. {tax}|Taxable',
  total:
    'Total|Total|Total|Grand Total|Total Amount|Invoice Total|Total incl. {tax}|Total Invoice Amount|Gross Total|Total (inc. {tax})|Invoice Amount|Total Gross|Order Total|Total Charges|Total with {tax}|Total Invoice Value|Total for this invoice|Total including tax|Total Price|Sum Total|Total Sum|Total Cost|Final Amount|Total (gross)|Total Value|Total amount incl. {tax}|Gross Amount|Total current charges|Total Billed|Total after tax|Amount incl. {tax}|Total Invoice|Total charged|Total for {month} {year}|Total amount of this invoice|New charges|Total this bill|Total fare|Total in {currency}',
  creditTotal: 'Total Credit|Credit Total|Total|Amount Credited|Refund Total',
  paid: 'Amount Paid|Paid|Payments|Deposit|Less Amount Paid|Payment received|Payments/Credits|Paid to Date|Less Deposit|Prepaid|Advance Paid|Payment on {pastDate}|Payment Made|Total Paid|Paid by card|Charged to Visa {digits}|Payment - thank you|Credit applied|Paid amount|Received with thanks|Prepayment',
  amountDue:
    'Amount Due|Balance Due|Total Due|Amount due|Total Amount Due|Amount Payable|Total Payable|Total to pay|Balance|Please Pay|Net Payable|Due|Amount to be paid|Outstanding|Pay this amount|Total Balance Due|Amount Outstanding|Remaining Amount|Due for payment|Amount Due Now|Total Outstanding|Payable Amount|Balance to pay|To Pay',
  rebate: 'Discount|Discount|Less Discount|Total Discount|Coupon|Promo|Loyalty Discount|Voucher|Rebate|Allowance',
  shipping:
    'Shipping|Shipping & Handling|Delivery|Freight|Postage|Shipping Cost|S&H|Carriage|Delivery Charge|Packing & Forwarding',
  fee: 'Service Charge|Service Fee|Surcharge|Processing Fee|Svc Chg|Handling|Admin Fee|Other Charges',
  rounding: 'Rounding|Rounding Adj|Round Off|Rounding Adjustment|Rnd',
  tip: 'Tip|Gratuity|Suggested Gratuity',
  withholding: 'Withholding Tax|Less TDS|Retention|CIS Deduction',
  previousBalance: 'Previous Balance|Balance Brought Forward|Past Due|Prior Balance|Last bill',
  carriedForward: 'Carried forward|Brought forward|Page subtotal|Carry over|Balance c/f',
  otherAmount: "You Saved|Total Savings|Points Earned|Gift Card Balance|Today's Savings|Rewards Balance",
  salutation: 'Dear Sir or Madam,|Dear {person},|Hi {firstName},|Dear Customer,|Dear Mr. {lastName},|Hello {person},',
  intro:
    'Thank you for your order. We hereby invoice the following:|Please find below the details of the services provided.|Project: {code}|For professional services rendered in {month} {year}|Thank you for your order {order} of {pastDate}.|As agreed on {pastDate}, we charge you for the following items:|{total} due {due}|Re: Services for the period {range}|Here is your invoice {number} for {total}.|Delivered on {pastDate} with delivery note {code}.|Summary of charges|Order details|This invoice was issued on {date} by {supplier} to {customer}.|Dear customer, please find your invoice for {month} below.|Subject: Website redesign for {customer}|For: {month} services|This is a receipt for your latest payment to {supplier}.|Job description: work carried out at {city} on {pastDate}|Comments or special instructions: none|We charge you as follows for our services:|Thanks for your purchase, {firstName}!|Sold by {supplier}|Payments are processed by {domain}|Your account {code} has been charged {total}.|Invoice period: {range}',
  payment:
    'Payment is due within {days} days.|Please pay by {due}.|Make all checks payable to {supplier}|Please transfer {total} by {due}, quoting invoice number {number}.|Payment terms: {days} days from the date of invoice.|Please include the invoice number with your payment.|Payment due by {due}|Please remit the total amount to {iban} within {days} days.|Please use {number} as the payment reference.|The amount of {total} will be debited from your account on {due}.|{percent} discount if paid by {futureDate} ({reducedTotal}).|Paid in full by credit card ending {digits} on {pastDate}.|Payable without deduction until {due}.|Pay online at {website}|Due Date: {due}|Please make payment to {supplier}, IBAN {iban}.|This invoice has been paid. No action is required.|Total of {total} is payable on or before {due}.|Kindly settle this invoice no later than {due}.|Terms: Net {days}. Due {due}.|We will charge your card {total} on {due}.|Please make cheques payable to {supplier} and quote {number}.|A deposit of {price} was received on {pastDate}.|Send payment via PayPal to {email}|{total} paid on {date}|Payment within {days} days, by {due} at the latest.',
  closing:
    'Thank you for your business!|Thank you!|Thanks for your business.|If you have any questions about this invoice, please contact {person}, {phone}, {email}|We appreciate your business.|Questions? Email us at {email}|Thank you for choosing {supplier}.|This is a computer generated invoice and requires no signature.|Thank you for your order.|Powered by {domain}|E. & O.E.|Generated on {futureDate} at {time}',
  exemption:
    'Reverse charge: VAT to be accounted for by the recipient.|Not registered for VAT.|VAT exempt intra-Community supply, Article 138 of Directive 2006/112/EC.|No tax has been charged.|Zero-rated export of services.|Subject to reverse charge under Article 196.',
  legal:
    'Late payments are subject to interest of {percent} per month.|All goods remain the property of the seller until paid in full.|Our general terms and conditions apply.|A late fee of {price} will be charged on overdue accounts.|Any discrepancies must be reported within {n} days of receipt.|Goods once sold will not be taken back.|Subject to {city} jurisdiction.|Returns are accepted within {n} days and may incur a restocking fee of {percent}.|Your subscription renews on {futureDate} at {price}.|We declare that this invoice shows the actual price of the goods described and that all particulars are true and correct.|Warranty is valid until {futureDate}.|Prices are as per our quotation {code} dated {pastDate}.|Registered in the commercial register of {city} under number {id}. Managing Director: {person}.',
  notes: 'Notes|Terms & Conditions|Terms|Payment Terms|Comments|Remarks|Note|Additional Information|Memo',
  signature: 'Kind regards,|Sincerely,|Authorized Signatory|Best regards,|Signature|Yours faithfully,',
  prose:
    "We are writing to confirm our meeting on {futureDate} in {city}.|{person} joined the team on {pastDate} and will lead the project.|Revenue rose by {percent} to {price} per customer in {month}.|Please return the signed form by {futureDate}.|The annual membership will cost {price} from {futureDate}.|Thank you for your letter of {pastDate}, reference {code}.|The committee approved a total budget of {price} for each participant.|Either party may terminate this agreement with {n} days' notice.|Do not hesitate to contact us if you need further information.",
  receiptTotal:
    'Total|Total|Total|TOTAL|Grand Total|Total Amount|Total Sales|Net Total|Nett Total|Total (incl. {tax})|Total Due|Sale Total|To Pay|Balance|Total Sales Inclusive of {tax}|Total Rounded|Amount|Bill Total|Take-Out Total|Total Amt|Total Payable|Total after rounding|Rounded Total|Total Incl. {tax}|**** Total|Order Total|Total Purchase|Eat-In Total|Check Total|Total Bill',
  cash: 'Cash|Cash|Cash Tendered|Tendered|Paid|Cash Received|Cash Tend|Payment',
  card: 'Card|Credit Card|Debit|Card Payment|EFTPOS|Credit|Debit Card|Visa Tend|Amount',
  change: 'Change|Change Due|Change|Cash Change|Your Change',
  tillInfo:
    'Cashier: {firstName}|Server: {firstName}|Table {n}|Till {digit}|Store #{id}|Guests: {digit}|Register {n}|Order #{n}|Terminal: {id}|Operator {id}|Served by {firstName}|Dine In|Take Away|Member: {code}|POS {digit}|Counter {digit}|Pax: {digit}|Salesperson: {person}|Shift {digit}|Lane {n}|Time: {time}|Ref: {code}|Host: {firstName}|ST# {id} OP# {id} TE# {n}|Order Type: Drive Thru|Pump {digit}|Cshr: {id}|Tbl {n}/{digit}|Closed {time}|Loyalty No. {code}|Queue No: {n}',
  itemCount: 'Items|Total Qty|Items Sold|No. of Items|Item Count|Total Items|Total number of items',
  thanks:
    'Thank you!|Thank you, please come again|Thank you for shopping with us|Please keep your receipt|Have a nice day|Goods sold are not returnable|Returns accepted until {futureDate}|Exchange within {n} days with receipt|Customer Copy|Tell us about your visit at {website}|You earned {n} points|Open daily 8am - 10pm|Win a {price} gift card! Survey code {code}|Prices include {tax}|Welcome|Thank you for visiting {supplier}',
  trade:
    'Solutions|Consulting|Services|Group|Technologies|Systems|Design|Studio|Software|Media|Industries|Logistics|Construction|Trading|Engineering|Partners|Supplies|Digital|Electrical|Plumbing & Heating|Marketing|Labs|International|Holdings|Photography|Manufacturing|Communications|Energy|Legal|Medical Center|Auto Repair|Foods|Print|Cleaning Services|Creative Agency|Hosting|Wholesale|Property Management|University of ~|The ~ Company|City of ~|Office Products|Telecom|Landscaping',
  shop: 'Market|Supermarket|Store|Mart|Pharmacy|Hardware|Foods|Grocery|Express|Books|Stationery|Convenience|Service Station|Parking|Mini Market|Home Centre|Cash & Carry|Fresh|Outlet|Electronics|Liquor|Gift & Home Deco',
  restaurant:
    'Cafe|Restaurant|Grill|Kitchen|Coffee|Bar & Grill|Bakery|Diner|Pizza|Bistro|The ~ Arms|Cafe ~|Sushi|Burgers|Steakhouse|Noodle House|Restoran ~|Deli|Seafood',
  services:
    'Consulting services|Web design|Website development|Software development|Project management|Monthly retainer|Logo design|Hosting|Domain renewal {domain}|Technical support|Maintenance|Installation|Labor|SEO optimization|Graphic design|Copywriting|Translation|Bookkeeping|Legal advice|Preparation of annual accounts|Training workshop|Travel expenses|Pro plan subscription|Annual license|Additional user seats|Cloud storage|Photography session|Video editing|Social media management|Office cleaning|Lawn care|Call-out fee|Repair of water heater|Electrical inspection|Oil change and filter|Freight charges|Customs clearance|Rent for {month}|Membership fee|Setup fee|API usage|UX research and wireframes|Code review|Database migration|Advertising campaign|Catering for {n} guests|Equipment rental|Site survey|Tax return {year}|Conference ticket|Tuition|Consultation|Security audit|Backend development|Bug fixes|Meeting with {person}|Premium support|Mileage|Interior painting|Insurance premium|Payroll processing|Design|Development|Testing and QA|Managed IT services|Airtime for {n} spots|Server administration|Dental examination|Waste collection|Total care package|Tax advisory|Hourly work|Discovery call|Frontend implementation|Quality assurance|Data analysis|Content strategy|Brand guidelines|Illustration|Voice-over recording|Proofreading|Interpreting|Coaching session|Music lessons|Childcare|Physiotherapy|Lab test|Pest control|Roof repair|Window cleaning|Demolition and site preparation|Architectural drawings|Notary fees|Court filing fee|Disbursements|Per diem|Flight to {city}|Ocean freight|Warehousing|Compute instances|Data transfer|SSL certificate|Email accounts|Starter plan|Enterprise plan|Unused time on Basic plan|Commission|Royalties|Sponsorship|Booth rental|Management fee|Late payment fee|Overtime|Sprint {n}',
  goods:
    'Office chair|Copy paper|Toner cartridge|Wireless mouse|USB cable|Laptop|Monitor|Keyboard|Standing desk|LED panel|Steel bracket|Hex bolts|Copper pipe|Safety gloves|Cotton T-shirt|Running shoes|Coffee beans|Business cards|Ballpoint pens, blue|Cardboard boxes|Packing tape|Brake pads|Air filter|Ball bearing|Power supply|Network switch|External hard drive|Ceramic tiles|Plywood sheet|Wall paint, white|Cement|Drill bit set|Extension cord|Desk lamp|Notebook|Hand sanitizer|Paper towels|Red wine|Olive oil|Phone case|Headphones|Backpack|Water bottle|Gift card|Hydraulic hose|Circuit breaker|Door handle|Picture frame|Garden hose|Pallet|Brochures|Stainless steel sink|Hoodie|Dog food|Face cream|Batteries|Filing cabinet|Valve assembly|Paperback book|Widget',
  details:
    'Includes setup and configuration|as per quote {code}|Color: black, Size: L|Period {range}|{n} hours at {price}|Delivered on {pastDate}|Serial no. {code}|including materials and travel|billed monthly|Work performed by {person}|Phase {digit} of the project|{n} month warranty|Pack of {n}|Design, implementation and testing of the new features|on site in {city}|Ticket #{id}|Made in Germany|Two rounds of revisions included|for {domain}|up to {n} users|Removal and disposal of the old unit|remote',
  groups:
    'Services|Materials|Labor|Expenses|Hardware|Phase {digit}|Recurring charges|One-time charges|Delivery note {code} of {pastDate}|Project {lastName}|Design & Development|Parts',
  utility:
    'Electricity usage|Standing charge|Gas supply|Water consumption|Sewer service|Monthly plan|Line rental|Broadband 100 Mbps|Mobile data|International calls|Distribution charge|Energy charge {range}|Meter rental|Regulatory recovery fee|Roaming|Night rate|TV package|Text messages',
  hotel:
    'Room charge|Accommodation|Breakfast|City tax|Minibar|Parking|Room service|Deluxe King Room|Laundry|Restaurant dinner|Resort fee|Late check-out|Double room {range}',
  groceries:
    'Whole Milk|Bananas|White Bread|Eggs Large|Cheddar Cheese|Chicken Breast|Ground Beef|Apples Gala|Tomatoes|Potatoes|Onions|Orange Juice|Coca Cola|Mineral Water|Greek Yogurt|Butter|Pasta|Rice|Cereal|Potato Chips|Chocolate Bar|Coffee|Tea Bags|Toilet Paper|Dish Soap|Shampoo|Toothpaste|Carrier Bag|Ice Cream|Frozen Pizza|Lager|Avocado|Strawberries|Baby Spinach|Peanut Butter|Bacon|Sugar|Flour|Ibuprofen 200mg|Vitamin C|Cough Syrup|Bandages|Cat Food|Cookies|Energy Drink|Tuna Chunks|Salmon Fillet|Cucumber|Instant Noodles|Chewing Gum|Light Bulb|Glue Stick|Organic Carrots|Red Grapes|Tortilla Chips|Sparkling Water|Almond Milk|Sourdough Loaf|Sliced Ham|Pork Sausages|Baked Beans|Tomato Soup|Mayonnaise|Ketchup|Granola Bars|Laundry Detergent|Trash Bags|Aluminum Foil|Baby Wipes|Body Wash|Deodorant|Razor Blades|Greeting Card|Newspaper|Cigarettes|Bottle Deposit|Broccoli|Lemons|Mushrooms|Bell Peppers|Cream Cheese|Soy Sauce|Cooking Oil|Milo|Plastic Container|Masking Tape|Ball Pen|A4 Paper|PVC Elbow|Sandpaper|Grocery|Produce',
  dishes:
    'Cappuccino|Latte|Americano|Cheeseburger|French Fries|Caesar Salad|Margherita Pizza|Chicken Wings|Fish & Chips|Iced Tea|Coke|Draft Beer|House Red|Soup of the Day|Ribeye Steak|Pad Thai|Fried Rice|Spring Rolls|Club Sandwich|Cheesecake|Croissant|Blueberry Muffin|Tacos|Burrito Bowl|Salmon Roll|Miso Soup|Chicken Curry|Garlic Naan|Lemonade|Water|Kids Meal|Pancakes|Lunch Special|Nasi Lemak|Teh Tarik|Flat White|Side Salad|Combo #{digit}|Diet Pepsi|Mojito|Espresso|Hot Chocolate|Green Tea|Orange Juice|Onion Rings|Nachos|BBQ Ribs|Grilled Salmon|Spaghetti Bolognese|Veggie Wrap|Hot Dog|Eggs Benedict|Hash Browns|Bagel|Brownie|Milkshake|IPA Pint|Margarita|Gin & Tonic|Dumplings|Ramen|Beef Pho|Steamed Rice|Roti Canai|Biryani|Falafel|Large Fries|2pc Chicken Meal|Extra Cheese|Open Food',
  fuel: 'Unleaded|Diesel|Regular|Premium 95|Unleaded Pump {digit}|RON95|Super Plus',
  tickets:
    'Parking fee|Adult ticket|Day pass|Taxi fare|Single journey|Car wash|Admission|Toll|Parking {digit}h {n}min|Haircut|Postage',
  department:
    'Accounts Payable|Finance Department|Purchasing|Accounts Dept.|Head Office|Attn: Accounts Payable|Billing Department|Procurement Office|Managing Director|Owner|Freelance Designer',
  totalRemark:
    'Amount in words: {words} Only|Total in words: {words}|Amount Chargeable (in words) {words} Only|Exchange rate: {exchangeRate}|Equivalent to {foreignAmount} at {exchangeRate}|{tax} in local currency: {foreignAmount}|All amounts are in {currency}|Total weight: {n} kg|Total hours: {n}|Total quantity {n}|You saved {price} on this order|Account balance: {price}|Credit limit: {price}|Prices are in {currency} and exclude bank charges',
  otherTables:
    'Current={price};1-30 Days={price};31-60 Days={price};Over 60 Days={price}|Payment date={pastDate};Method=Card {digits};Transaction ID={code}|Salesperson={person};Ship Via=UPS Ground;F.O.B. Point={city};Ship Date={pastDate};Terms=Net {days}|Date={pastDate};Staff={person};Hours={digit}|Carrier=DHL;Tracking No.={code};Packages={digit};Weight={n} kg|Open invoice={code};Dated={pastDate};Balance={price}|Vehicle={code};Mileage={id};Next service={futureDate}',
  meterTable:
    'Meter={code};Read date={pastDate};Previous={id};Current={id};Usage={n} kWh|Month={month};Usage={id};Average cost={price}|Date={pastDate};Number called={code};Minutes={n};Cost={price}',
  stayInfo:
    'Room No.={id}|Arrival={pastDate}|Departure={pastDate}|Guests={digit}|Confirmation No.={code}|Room Rate={price}|Nights={digit}',
  addressKeys: 'Street;Postcode;City|Address;ZIP;City|Address line 1;Post code;Town',
  slogans:
    'Fresh every day|Quality you can trust|Since 1987|Your neighborhood store|Low prices, great service|Store Manager {person}|Open 24 hours|Licensed franchisee|Eat in or take away|Good food, good mood|Store {id}',
  aisles: 'Grocery|Produce|Dairy|Bakery|Frozen|Household|Beverages|Food|Drinks|Deli|Health & Beauty',
  banners:
    'Generated by {product}|{product} Billing Portal|Electronic Invoice|Customer Copy|Accounts Receivable|Created with {product}|{product} viewer version {version} of {pastDate}|Billing & Payments|Thank you for your order|Your success is our business|Sample document|Original for Recipient|Invoice Management System|Document preview|Finance Department|Overview|Powered by {product}',
  thirdPartyHeading: 'Payee|Tax representative|Delivery party|Bank|Property|Factoring company|Carrier|Agent|End user',
  loyalty:
    'Loyalty card ****{digits}|Points this visit {n}|Points balance {id}|Rewards earned {price}|Member savings {price}|Points expire {futureDate}|Next coupon at {price}',
  ownerKeys: 'Owned by|Operated by|Licensee of|A franchise of|Owned & operated by',
  signatureKeys: 'For|For and on behalf of',
};
