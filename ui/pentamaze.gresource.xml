<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pentamaze/Pentamaze">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/pentamaze/Pentamaze/ui">
    <file preprocess="xml-stripblanks">booklet-dialog.ui</file>
    <file preprocess="xml-stripblanks">busy-bar.ui</file>
    <file preprocess="xml-stripblanks">canvas.ui</file>
    <file preprocess="xml-stripblanks">class-board.ui</file>
    <file preprocess="xml-stripblanks">class-row.ui</file>
    <file preprocess="xml-stripblanks">deck-bar.ui</file>
    <file preprocess="xml-stripblanks">deck-dialog.ui</file>
    <file preprocess="xml-stripblanks">edit-view.ui</file>
    <file preprocess="xml-stripblanks">ending-dialog.ui</file>
    <file preprocess="xml-stripblanks">ends-bar.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">field-controls.ui</file>
    <file preprocess="xml-stripblanks">finish-card.ui</file>
    <file preprocess="xml-stripblanks">generate-dialog.ui</file>
    <file preprocess="xml-stripblanks">help-dialog.ui</file>
    <file preprocess="xml-stripblanks">help-page.ui</file>
    <file preprocess="xml-stripblanks">journey-view.ui</file>
    <file preprocess="xml-stripblanks">lab-field.ui</file>
    <file preprocess="xml-stripblanks">lab-values.ui</file>
    <file preprocess="xml-stripblanks">lab-view.ui</file>
    <file preprocess="xml-stripblanks">mask-dialog.ui</file>
    <file preprocess="xml-stripblanks">maze-preview.ui</file>
    <file preprocess="xml-stripblanks">maze-row.ui</file>
    <file preprocess="xml-stripblanks">maze-stop.ui</file>
    <file preprocess="xml-stripblanks">measures.ui</file>
    <file preprocess="xml-stripblanks">name-dialog.ui</file>
    <file preprocess="xml-stripblanks">notices.ui</file>
    <file preprocess="xml-stripblanks">pack-dialog.ui</file>
    <file preprocess="xml-stripblanks">pack-row.ui</file>
    <file preprocess="xml-stripblanks">pages-preview.ui</file>
    <file preprocess="xml-stripblanks">play-area.ui</file>
    <file preprocess="xml-stripblanks">play-field.ui</file>
    <file preprocess="xml-stripblanks">pattern-chooser.ui</file>
    <file preprocess="xml-stripblanks">play-view.ui</file>
    <file preprocess="xml-stripblanks">player-button.ui</file>
    <file preprocess="xml-stripblanks">player-row.ui</file>
    <file preprocess="xml-stripblanks">pocket.ui</file>
    <file preprocess="xml-stripblanks">podium.ui</file>
    <file preprocess="xml-stripblanks">code-panel.ui</file>
    <file preprocess="xml-stripblanks">practice-dialog.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">rain-area.ui</file>
    <file preprocess="xml-stripblanks">recipe-controls.ui</file>
    <file preprocess="xml-stripblanks">record-row.ui</file>
    <file preprocess="xml-stripblanks">records-dialog.ui</file>
    <file preprocess="xml-stripblanks">search-dialog.ui</file>
    <file preprocess="xml-stripblanks">search-pane.ui</file>
    <file preprocess="xml-stripblanks">shortcuts-dialog.ui</file>
    <file preprocess="xml-stripblanks">shape-chooser.ui</file>
    <file preprocess="xml-stripblanks">sidebar.ui</file>
    <file preprocess="xml-stripblanks">sprite-chooser.ui</file>
    <file preprocess="xml-stripblanks">sprite-dialog.ui</file>
    <file preprocess="xml-stripblanks">stage-area.ui</file>
    <file preprocess="xml-stripblanks">step-bar.ui</file>
    <file preprocess="xml-stripblanks">step-row.ui</file>
    <file preprocess="xml-stripblanks">time-bar.ui</file>
    <file preprocess="xml-stripblanks">lab-group.ui</file>
    <file preprocess="xml-stripblanks">story-bar.ui</file>
    <file preprocess="xml-stripblanks">palette-item.ui</file>
    <file preprocess="xml-stripblanks">sticker-button.ui</file>
    <file preprocess="xml-stripblanks">swatch.ui</file>
    <file preprocess="xml-stripblanks">theme-chooser.ui</file>
    <file preprocess="xml-stripblanks">thing-palette.ui</file>
    <file preprocess="xml-stripblanks">thing-panel.ui</file>
    <file preprocess="xml-stripblanks">text-dialog.ui</file>
    <file preprocess="xml-stripblanks">tiled-dialog.ui</file>
    <file preprocess="xml-stripblanks">picture-area.ui</file>
    <file preprocess="xml-stripblanks">picture-dialog.ui</file>
    <file preprocess="xml-stripblanks">warnings.ui</file>
    <file preprocess="xml-stripblanks">option-controls.ui</file>
    <file preprocess="xml-stripblanks">tool-options.ui</file>
    <file preprocess="xml-stripblanks">verdict-bar.ui</file>
    <file preprocess="xml-stripblanks">welcome-bar.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">working-panel.ui</file>
    <file preprocess="xml-stripblanks">worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">world-panel.ui</file>
  </gresource>
  <gresource prefix="/io/github/pentamaze/Pentamaze/icons/scalable/actions">
    <file>pm-apart-symbolic.svg</file>
    <file>pm-blocked-symbolic.svg</file>
    <file>pm-character-symbolic.svg</file>
    <file>pm-check-symbolic.svg</file>
    <file>pm-dice-symbolic.svg</file>
    <file>pm-drone-symbolic.svg</file>
    <file>pm-edit-symbolic.svg</file>
    <file>pm-erase-symbolic.svg</file>
    <file>pm-fill-symbolic.svg</file>
    <file>pm-fit-symbolic.svg</file>
    <file>pm-goal-symbolic.svg</file>
    <file>pm-grid-symbolic.svg</file>
    <file>pm-hint-symbolic.svg</file>
    <file>pm-info-symbolic.svg</file>
    <file>pm-journey-symbolic.svg</file>
    <file>pm-lab-symbolic.svg</file>
    <file>pm-monster-symbolic.svg</file>
    <file>pm-muted-symbolic.svg</file>
    <file>pm-overlapping-symbolic.svg</file>
    <file>pm-pen-symbolic.svg</file>
    <file>pm-play-symbolic.svg</file>
    <file>pm-player-symbolic.svg</file>
    <file>pm-present-symbolic.svg</file>
    <file>pm-reset-symbolic.svg</file>
    <file>pm-route-symbolic.svg</file>
    <file>pm-secret-symbolic.svg</file>
    <file>pm-frame-forward-symbolic.svg</file>
    <file>pm-frame-back-symbolic.svg</file>
    <file>pm-pause-symbolic.svg</file>
    <file>pm-select-symbolic.svg</file>
    <file>pm-sidebar-symbolic.svg</file>
    <file>pm-sliders-symbolic.svg</file>
    <file>pm-sound-symbolic.svg</file>
    <file>pm-label-symbolic.svg</file>
    <file>pm-sticker-symbolic.svg</file>
    <file>pm-tracing-symbolic.svg</file>
    <file>pm-start-symbolic.svg</file>
    <file>pm-touching-symbolic.svg</file>
    <file>pm-turn-right-symbolic.svg</file>
    <file>pm-turn-left-symbolic.svg</file>
    <file>pm-flip-across-symbolic.svg</file>
    <file>pm-flip-over-symbolic.svg</file>
    <file>pm-enlarge-symbolic.svg</file>
    <file>pm-shrink-symbolic.svg</file>
    <file>pm-grid-walls-symbolic.svg</file>
    <file>pm-trophy-symbolic.svg</file>
    <file>pm-wall-symbolic.svg</file>
    <file>pm-text-symbolic.svg</file>
    <file>pm-heart-symbolic.svg</file>
    <file>pm-spiral-symbolic.svg</file>
    <file>pm-polygon-symbolic.svg</file>
    <file>pm-arc-symbolic.svg</file>
    <file>pm-ellipse-symbolic.svg</file>
    <file>pm-rectangle-symbolic.svg</file>
    <file>pm-warning-symbolic.svg</file>
    <file>pm-y-up-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/pentamaze/Pentamaze/icons/scalable/apps">
    <file>io.github.pentamaze.Pentamaze.svg</file>
  </gresource>
</gresources>
