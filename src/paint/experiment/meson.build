paint_sources += files('average.c', 'histogram.c', 'observation.c', 'throw.c')
