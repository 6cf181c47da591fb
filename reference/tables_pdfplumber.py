"""Times pdfplumber's text and table extraction, with default settings.

Usage: python tables_pdfplumber.py PDF...
Prints the total CPU time in milliseconds, without imports.
"""

import sys
import time

import pdfplumber

start = time.process_time()
for path in sys.argv[1:]:
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            page.extract_text()
            page.extract_tables()
            page.close()
print(round((time.process_time() - start) * 1000))
