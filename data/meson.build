datadir = get_option('datadir')

# Built into the programs, so that they run from any prefix and from the build folder.
data_resources = [
  gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'pf_data'),
  gnome.compile_resources('pack-resources', 'packs.gresource.xml', c_name: 'pf_packs'),
]

# The programs read a compiled copy of their own, so they run before the system's is rebuilt.
settings_schemas = custom_target(
  input: 'app.playfield.gschema.xml',
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    '@CURRENT_SOURCE_DIR@',
  ],
  build_by_default: true,
  install: true,
  install_dir: datadir / 'playfield',
)
install_data('app.playfield.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

install_subdir('packs', install_dir: datadir / 'playfield')
install_data('pack.schema.json', install_dir: datadir / 'playfield')
install_man('man/playfield.1', 'man/playfield-editor.1', 'man/playfield-player.6')

# The icons of the tools are only built in.
install_subdir(
  'icons',
  exclude_directories: 'scalable/actions',
  strip_directory: true,
  install_dir: datadir / 'icons' / 'hicolor',
)

completions = datadir / 'bash-completion' / 'completions'
configure_file(
  input: 'completion.bash.in',
  output: 'playfield',
  configuration: {'GAMES': ' '.join(games)},
  install_dir: completions,
)
foreach program : ['playfield-editor', 'playfield-player']
  install_symlink(program, pointing_to: 'playfield', install_dir: completions)
endforeach

subdir('desktop')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
