ui_sources += files('algorithm-page.c')
