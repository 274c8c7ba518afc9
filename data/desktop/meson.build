translations = meson.project_source_root() / 'po'

foreach id : ['app.playfield.Editor', 'app.playfield.Player']
  i18n.merge_file(
    input: id + '.desktop.in',
    output: id + '.desktop',
    type: 'desktop',
    po_dir: translations,
    install: true,
    install_dir: datadir / 'applications',
  )
  i18n.merge_file(
    input: id + '.metainfo.xml.in',
    output: id + '.metainfo.xml',
    po_dir: translations,
    install: true,
    install_dir: datadir / 'metainfo',
  )
endforeach

i18n.merge_file(
  input: 'app.playfield.mime.xml.in',
  output: 'app.playfield.xml',
  po_dir: translations,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)
