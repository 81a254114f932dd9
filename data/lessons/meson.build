# src/model/lesson/library.c puts these in the menu.
lesson_names = [
  'two-dice',
  'predict-and-pool',
  'horse-race',
  'galileo',
  'de-mere',
  'newton-pepys',
  'sicherman',
  'conditional',
  'large-numbers',
  'central-limit',
  'continuity',
  'fair-die',
  'dynamic-programming',
  'loaded-die',
  'best-three',
  'weldon',
  'wolf',
]

lesson_folder = get_option('datadir') / meson.project_name() / 'lessons'
lesson_words = ['--keyword=']
foreach key : ['Title', 'Aim', 'Pitfalls', 'Question', 'Hint', 'Answer', 'Caption']
  lesson_words += '--keyword=' + key
endforeach

lessons = []
foreach name : lesson_names
  lessons += custom_target(
    input: name + '.pipsum.in',
    output: '@BASENAME@',
    command: merge + '--desktop' + lesson_words,
    depend_files: po_files,
    install: true,
    install_dir: lesson_folder,
  )
endforeach
