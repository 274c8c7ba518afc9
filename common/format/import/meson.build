import_sources = files(
  'picture.c',
)
import_libraries = [gdk_pixbuf]
