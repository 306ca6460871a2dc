"""The filled cells of XLSX, ODS and XLS sheets, as a spreadsheet shows them."""
