exchange_sources = []
