model_sources += files('player.c', 'race.c')
