ui_tests += {'algorithm-page': files('test-algorithm-page.c')}
