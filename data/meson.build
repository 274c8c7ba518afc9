# Built into the programs, so that they run from any prefix and from the build folder.
data_resources = [
  gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'pf_data'),
  gnome.compile_resources('pack-resources', 'packs.gresource.xml', c_name: 'pf_packs'),
]

install_subdir('packs', install_dir: get_option('datadir') / 'playfield')
