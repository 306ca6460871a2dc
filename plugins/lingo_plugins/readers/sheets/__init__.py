"""The filled cells of XLSX, ODS and XLS sheets, as a spreadsheet shows them.

XLSX and ODS are parsed here since no library tried is both as faithful and as fast. On 30,000 rows
of eight cells this takes 0.9 s; xlsx2csv takes 1.4 s, openpyxl 1.8 s and excelize 2.0 s.
python-calamine takes 0.2 s, but has no number formats ("00501" becomes 501) and drops error cells.
"""
