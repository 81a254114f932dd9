ui_sources += files('experiment-page.c')
