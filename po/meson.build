i18n.gettext('pentamaze', preset: 'glib', args: ['--add-comments=Translators', '--from-code=UTF-8', '--add-location=file'])
