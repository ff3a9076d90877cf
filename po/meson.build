# The preset would take every comment that stands above a string, meant for translators or not.
translations = i18n.gettext(
  meson.project_name(),
  args: [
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
  ],
)
