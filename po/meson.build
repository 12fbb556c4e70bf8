i18n.gettext('pentamaze', preset: 'glib')
