import type { Wording } from './wording.js';

export const SPANISH: Wording = {
  title:
    'Factura|Factura|Factura|Factura|Factura de venta|Factura electrónica|Factura comercial|Recibo de honorarios|Factura proforma',
  creditTitle: 'Factura rectificativa|Nota de crédito|Abono',
  billTitle: 'Factura de electricidad|Tu factura|Resumen de la factura|Estado de cuenta',
  receiptTitle: 'Factura simplificada|Ticket|Recibo|Ticket de venta|Boleta de venta|Comprobante|Nota de venta',
  otherTitle: 'Condiciones generales|Acta de la reunión|Informe trimestral|Certificado|Aviso legal|Convocatoria',
  heading:
    '{title} nº {number} de {date}|{title} {number} del {date}|{title} N.º {number} de fecha {date}|{title} {number} - {date}',
  stamp: 'Original|Pagada|Copia|Duplicado',
  page: 'Página {page} de {pages}|Pág. {page}/{pages}|{page} / {pages}|Hoja {page}',
  number:
    'Nº de factura|Número de factura|Factura nº|Nº Factura|Factura N°|Factura|N.º de factura|Núm. factura|Folio|No. Factura|Serie y número|Comprobante N°|Documento|Número de la factura|Factura número|Nº documento|Folio interno',
  creditNumber: 'Nº de abono|Rectificativa nº|Nota de crédito N°',
  receiptNumber: 'Ticket|Nº Ticket|Factura simplificada|Fra. Simp.|Folio|Recibo nº|Nº Op.',
  shortNumber: 'Nº|Número|N°|No.|#|Núm.|Nro.',
  date: 'Fecha de factura|Fecha de emisión|Fecha factura|Fecha de expedición|Fecha emisión|Emitida el|Fecha de la factura',
  shortDate: 'Fecha',
  dueDate:
    'Fecha de vencimiento|Vencimiento|Fecha vencimiento|Vence|Fecha límite de pago|Vto.|Pagar antes del|Fecha de cargo',
  orderNumber: 'Nº de pedido|Pedido|Orden de compra|Su pedido|Número de pedido',
  otherNumber:
    'Nº de cliente|Código cliente|Albarán|Referencia|Presupuesto|Nº de contrato|Cód. cliente|Expediente|Proyecto|Remisión|Su referencia',
  originalNumber: 'Factura rectificada|Factura original|Rectifica a',
  otherDate:
    'Fecha de entrega|Fecha de operación|Fecha de pedido|Fecha albarán|Fecha de servicio|Fecha de certificación',
  period: 'Periodo de facturación|Periodo|Período facturado',
  contact: 'Contacto|Vendedor|Agente|Atendido por|Comercial',
  terms: 'Condiciones de pago|Plazo de pago|Términos',
  termsValue: '{days} días|Contado|Al contado|{days} días fecha factura',
  method: 'Forma de pago|Método de pago|Medio de pago',
  methodValue: 'Transferencia bancaria|Transferencia|Domiciliación bancaria|Tarjeta|Efectivo|Recibo domiciliado',
  currency: 'Moneda|Divisa',
  supplierHeading: 'Emisor|Datos del emisor|Proveedor|De|Vendedor|Datos de la empresa|Empresa',
  customerHeading:
    'Cliente|Datos del cliente|Facturar a|Receptor|Destinatario|Para|Dirección de facturación|Datos de facturación|Señor(es)|Facturado a|Comprador',
  shipHeading: 'Dirección de envío|Enviar a|Dirección de entrega|Dirección de suministro',
  name: 'Nombre|Razón social|Nombre o razón social',
  address: 'Dirección|Domicilio|Domicilio fiscal',
  attention: 'A/A|Att.|Atención:',
  honorific: 'D.|Sr.|Sra.|Dña.',
  taxId: 'CIF|NIF|C.I.F.|N.I.F.|CIF/NIF|NIF/CIF|NIF-IVA|DNI/NIF',
  customerTaxId: 'NIF cliente|CIF del cliente',
  registration:
    'Inscrita en el Registro Mercantil de {city}, Tomo %###, Folio %#, Hoja M-%#####|R.M. de {city}, Tomo %##|Domicilio social: {city}',
  phone: 'Tel.|Teléfono|Tlf.|Telf|Móvil|Tfno.',
  email: 'Email|Correo|E-mail|Correo electrónico',
  bankHeading: 'Datos bancarios|Forma de pago|Información de pago|Datos de pago',
  bank: 'Banco|Entidad',
  account: 'Cuenta|Nº de cuenta|Cuenta bancaria|C.C.C.',
  holder: 'Titular|Beneficiario',
  reference: 'Concepto|Referencia',
  position: 'Nº|#|Ítem|Línea',
  code: 'Código|Ref.|Referencia|Cód.|Clave|Artículo',
  description: 'Descripción|Concepto|Detalle|Producto|Artículo|Servicio|Descripción del servicio|Conceptos',
  quantity: 'Cantidad|Cant.|Unidades|Uds.|Ud.|Ctd',
  hours: 'Horas|Días',
  unit: 'Unidad|U.M.|Medida',
  unitPrice: 'Precio|Precio unitario|Precio unidad|P. Unit.|Valor unitario|Precio/ud.|P.V.P.|Tarifa|P.U.',
  discount: 'Dto.|Descuento|% Dto.|Desc.',
  taxRate: '{tax}|% {tax}|Tipo|{tax} %|Tipo {tax}|Impuesto',
  taxAmount: 'Cuota|Cuota {tax}|{tax}|Importe {tax}',
  amount: 'Importe|Total|Subtotal|Importe neto|Valor total|Monto|Base|Precio total|Neto',
  gross: 'Total|Total con {tax}|Importe total',
  goodsUnit: 'ud.|uds|unidad|pza|kg|caja|m|UN',
  serviceUnit: 'h|horas|mes|servicio|días|ud.',
  itemsTotal: 'Subtotal|Importe bruto|Total bruto|Suma|Suma de importes',
  subtotal:
    'Base imponible|Subtotal|Base Imponible|Total sin {tax}|Importe neto|Total base imponible|Neto|Sub-total|Total neto|Op. gravada|Suma sin {tax}|Total antes de impuestos|Importe neto gravado',
  tax: '{tax} {rate}|{tax} ({rate})|{rate} {tax}|{tax}|Cuota {tax} {rate}|{tax} {rate} sobre {base}|Total {tax} {rate}',
  taxTotal: '{tax}|Total {tax}|Impuestos|Cuota {tax}|Total impuestos|Impuestos trasladados',
  taxIncluded: '{tax} incluido {rate}|{tax} incluido|Incluye {tax} {rate}|{tax} {rate} incl.',
  taxBase: 'Base imponible|Base|Base imp.|B. Imponible|Neto gravado',
  total:
    'Total|Total factura|Importe total|Total|Total con {tax}|Total ({tax} incluido)|Monto total|Total general|Valor total|Total de la factura|Total importe factura|Total comprobante|Total en {currency}',
  creditTotal: 'Total abono|Total a devolver|Total',
  paid: 'Pagado|Anticipo|Entregado a cuenta|Importe pagado|Provisión de fondos',
  amountDue:
    'Total a pagar|Importe a pagar|Pendiente de pago|Saldo pendiente|A pagar|Líquido a percibir|Importe adeudado',
  rebate: 'Descuento|Dto.|Descuento pronto pago|Bonificación|Dto. comercial',
  shipping: 'Gastos de envío|Portes|Envío|Flete|Transporte',
  fee: 'Recargo|Gastos de gestión|Servicio|Suplidos',
  rounding: 'Redondeo|Ajuste',
  tip: 'Propina',
  withholding: 'Retención IRPF|IRPF|Retención|Ret. ISR',
  previousBalance: 'Saldo anterior|Deuda anterior',
  carriedForward: 'Suma y sigue|Suma anterior',
  otherAmount: 'Ha ahorrado|Ahorro total|Saldo acumulado',
  salutation: 'Estimado cliente:|Estimados señores:|Hola {firstName},',
  intro:
    'Servicios prestados en {month} de {year}|A continuación le detallamos los conceptos facturados.|Albarán nº {id} de fecha {pastDate}|Según presupuesto {code}|Pedido {order} del {pastDate}',
  payment:
    'Pago por transferencia a la cuenta {iban}|Pago a {days} días desde la fecha de factura.|Rogamos efectúe el pago antes del {due}.|Vencimiento: {due} {total}|El importe de {total} se cargará en su cuenta el {due}.|Indique el número {number} al realizar el pago.|Pagado con tarjeta el {pastDate}.',
  closing:
    'Gracias por su confianza.|¡Gracias por su compra!|Para cualquier consulta escriba a {email}|Este documento es una representación impresa de un comprobante electrónico.',
  exemption:
    'Operación exenta de IVA según el artículo 20 de la Ley 37/1992.|Inversión del sujeto pasivo.|Operación no sujeta a IVA.',
  legal:
    'Sus datos son tratados por {supplier} con el fin de gestionar la relación comercial.|Puede ejercer sus derechos de acceso, rectificación y supresión en {email}.|No se admiten devoluciones pasados {n} días.|El retraso en el pago devengará un interés del {percent}.|Las partes se someten a los tribunales de {city}.',
  notes: 'Observaciones|Notas|Condiciones|Comentarios',
  signature: 'Atentamente,|Firma y sello|Un saludo,',
  prose:
    'Le confirmamos la reunión del {futureDate} en {city}.|{person} se incorporó al equipo el {pastDate}.|La cuota será de {price} a partir del {futureDate}.|Acusamos recibo de su carta del {pastDate}.|Devuelva el formulario en un plazo de {n} días.',
  receiptTotal: 'Total|Total|Total a pagar|Importe total|Total ({tax} incl.)|Total compra|Importe',
  cash: 'Efectivo|Entregado|Entrega efectivo|Contado|Su pago',
  card: 'Tarjeta|Tarjeta bancaria|Tarj. crédito|Importe',
  change: 'Cambio|Devolución|A devolver|Vuelto',
  tillInfo:
    'Caja {digit}|Mesa {n}|Le atendió {firstName}|Cajero: {firstName}|Tienda {id}|Comensales: {digit}|OP: {id}|Hora: {time}|Camarero {n}',
  itemCount: 'Artículos|Total artículos|Nº de artículos',
  thanks:
    'Gracias por su visita|Gracias por su compra|{tax} incluido|Conserve este ticket|Vuelva pronto|Devoluciones hasta el {futureDate}|Plazo de devolución {n} días',
  trade:
    'Servicios|Consultores|Soluciones|Construcciones ~|Distribuciones ~|Transportes ~|Grupo ~|Talleres ~|Asesoría ~|Comercial ~|Ingeniería|Informática|Suministros ~|Ibérica|Estudio ~|Gráficas ~|Instalaciones ~|y Asociados|Energía',
  shop: 'Supermercados ~|Farmacia ~|Ferretería ~|Estación de Servicio ~|Librería ~|Tienda ~|Alimentación ~|Parking ~',
  restaurant: 'Restaurante ~|Bar ~|Cafetería ~|Casa ~|Taberna ~|Panadería ~|Mesón ~|Taquería ~',
  services:
    'Servicios de consultoría|Diseño web|Desarrollo de software|Mantenimiento mensual|Mano de obra|Desplazamiento|Formación|Alojamiento web|Dominio {domain}|Honorarios profesionales|Asesoría fiscal y contable|Diseño de logotipo|Traducción|Gestión de redes sociales|Cuota de {month}|Licencia anual|Soporte técnico|Limpieza de oficinas|Reparación de avería|Instalación eléctrica|Alquiler de local|Transporte de mercancías|Sesión fotográfica|Campaña publicitaria|Trabajos de pintura|Auditoría|Suscripción|Revisión del vehículo',
  goods:
    'Papel multifunción|Silla de oficina|Cartucho de tóner|Cable de red|Ordenador portátil|Monitor|Teclado|Tornillos|Tubo de PVC|Pintura plástica|Pastillas de freno|Filtro de aceite|Tarjetas de visita|Guantes de nitrilo|Café en grano|Aceite de oliva|Vino tinto|Camiseta|Lámpara LED|Archivador|Saco de cemento|Caja de cartón|Disco duro|Jamón ibérico',
  details:
    'material incluido|según presupuesto {code}|Color: negro|Periodo {range}|entregado el {pastDate}|Nº de serie {code}|garantía de {n} meses|en {city}|caja de {n} unidades|Análisis, desarrollo y puesta en marcha',
  groups: 'Servicios|Materiales|Mano de obra|Gastos|Albarán {id} de {pastDate}|Capítulo {digit}',
  utility:
    'Energía consumida|Potencia contratada|Alquiler de contador|Impuesto eléctrico|Cuota de servicio|Consumo de agua|Alcantarillado|Tarifa móvil|Fibra 600 Mb|Llamadas internacionales',
  hotel: 'Alojamiento|Habitación doble|Desayuno|Tasa turística|Parking|Minibar|Estancia {range}',
  groceries:
    'Leche entera|Barra de pan|Huevos L|Plátano|Tomate pera|Patatas|Aceite oliva|Jamón cocido|Queso tierno|Yogur natural|Agua mineral|Cerveza lata|Arroz|Pechuga pollo|Atún claro|Café molido|Galletas|Papel higiénico|Detergente|Bolsa plástico|Naranjas|Paracetamol 1g|Tortillas|Zumo naranja',
  dishes:
    'Menú del día|Café con leche|Caña|Agua|Tortilla|Patatas bravas|Croquetas|Paella|Ensalada mixta|Copa de vino|Refresco|Tostada|Bocadillo jamón|Flan|Tacos al pastor|Pan|Calamares',
  fuel: 'Gasóleo A|Sin plomo 95|Diésel|Gasolina 98',
  tickets: 'Estacionamiento|Peaje|Entrada general|Carrera taxi|Billete sencillo|Lavado',
  department: 'Departamento de Administración|Cuentas por pagar|Dpto. Compras|Oficina central',
  totalRemark:
    'Importes en {currency}|Tipo de cambio: {exchangeRate}|Equivale a {foreignAmount}|Son: mil doscientos cincuenta con {n}/100|Total bultos: {digit}',
  otherTables: 'Fecha={pastDate};Técnico={person};Horas={digit}|Agencia=SEUR;Expedición={code};Bultos={digit}',
  meterTable: 'Contador={code};Fecha lectura={pastDate};Anterior={id};Actual={id};Consumo={n} kWh',
  stayInfo: 'Habitación={id}|Llegada={pastDate}|Salida={pastDate}|Personas={digit}',
  addressKeys: 'Calle;C.P.;Población|Dirección;Código postal;Ciudad',
  slogans: 'Bienvenido|Desde 1975|Siempre cerca de ti',
  aisles: 'Alimentación|Bebidas|Frescos|Droguería',
  banners: 'Generado con {product}|Comprobante electrónico|Portal de facturación {product}|Copia para el cliente',
  thirdPartyHeading: 'Beneficiario|Transportista|Proveedor de certificación',
  loyalty: 'Tarjeta cliente ****{digits}|Puntos acumulados {id}|Ahorro acumulado {price}',
};
