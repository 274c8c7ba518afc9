export_sources = []
export_libraries = []
