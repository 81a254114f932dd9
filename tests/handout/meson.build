foreach path : ['test-bins.c', 'test-worksheet.c']
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path, 'paper.c', dependencies: [handout_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'handout',
    timeout: 180,
  )
endforeach

lesson_sheet = executable('test-lesson-sheet', 'test-lesson-sheet.c', 'paper.c',
  dependencies: [handout_dep, model_dep, support_dep],
)
foreach language : ['en', 'zh_CN']
  language_env = test_env
  language_env.set('LANGUAGE', language)
  test('lesson-sheet-' + language, lesson_sheet,
    args: language == 'en' ? [] : ['-p', '/lesson-sheet/built-in'],
    depends: [catalogues, lessons],
    env: language_env,
    protocol: 'tap',
    # The sanitizers skip "data": Cairo 1.16 leaks whenever it embeds a Chinese font in a PDF.
    suite: language == 'en' ? ['handout'] : ['handout', 'data'],
    timeout: 180,
  )
endforeach
