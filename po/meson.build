# The preset would take every comment that stands above a string, meant for translators or not.
xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators:',
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--flag=_:1:pass-c-format',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=g_string_append_printf:2:c-format',
  '--flag=bc_fail:3:c-format',
]
translations = i18n.gettext(meson.project_name(), args: xgettext_args)

# A share text's notes are read in every language, whichever of them are installed.
fs = import('fs')
note_words = configuration_data()
foreach name, english : {'HELP_WORDS': 'With help', 'REPLAY_WORDS': 'Replay'}
  pattern = english
  foreach language : fs.read('LINGUAS').split()
    pieces = fs.read(language + '.po').split(f'\nmsgid "@english@"\nmsgstr "')
    if pieces.length() > 1 and not pieces[1].startswith('"')
      pattern += '|\\\\Q' + pieces[1].split('"\n')[0] + '\\\\E'
    endif
  endforeach
  note_words.set(name, f'"@pattern@"')
endforeach
configure_file(output: 'note-words.h', configuration: note_words)
