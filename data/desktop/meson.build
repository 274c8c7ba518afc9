# Each file, and the folder that it goes to.
desktop_files = {
  'app.playfield.Editor.desktop': 'applications',
  'app.playfield.Player.desktop': 'applications',
  'app.playfield.Editor.metainfo.xml': 'metainfo',
  'app.playfield.Player.metainfo.xml': 'metainfo',
  'app.playfield.xml': 'mime/packages',
}

# i18n.merge_file() would not run again when a translation changes.
msgfmt = find_program('msgfmt')
desktop_targets = []
foreach name, folder : desktop_files
  desktop_targets += custom_target(
    input: name + '.in',
    output: name,
    command: [
      msgfmt,
      folder == 'applications' ? '--desktop' : '--xml',
      '--template=@INPUT@',
      '--output-file=@OUTPUT@',
      ['-d', meson.project_source_root() / 'po'],
    ],
    depends: catalogs,
    install: true,
    install_dir: datadir / folder,
  )
endforeach
