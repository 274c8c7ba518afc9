catalogs = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--add-location=file', '--add-comments=Translators', '--keyword=NC_:1c,2'],
)[0]
