exchange_sources = [
  files(
    'default-key.c',
    'export-dialog.c',
    'import-dialog.c',
    'import-job.c',
    'import-preview.c',
    'picture-controls.c',
    'sheet-controls.c',
  ),
  gnome.compile_resources('exchange-resources', 'exchange.gresource.xml', c_name: 'pf_exchange'),
]
