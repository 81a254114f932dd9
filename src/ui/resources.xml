<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pipsum/Pipsum">
    <file>help-window.ui</file>
    <file>menus.ui</file>
    <file>roll-bar.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
    <file>algorithm/algorithm-page.ui</file>
    <file>algorithm/check-dialog.ui</file>
    <file>algorithm/code-panel.ui</file>
    <file>algorithm/player-view.ui</file>
    <file>algorithm/race-view.ui</file>
    <file>algorithm/style.css</file>
    <file>algorithm/transport.ui</file>
    <file>distribution/condition-view.ui</file>
    <file>distribution/contest-panel.ui</file>
    <file>distribution/details.ui</file>
    <file>distribution/die-editor.ui</file>
    <file>distribution/distribution-page.ui</file>
    <file>distribution/event-editor.ui</file>
    <file>distribution/selection-panel.ui</file>
    <file>experiment/chart-pane.ui</file>
    <file>experiment/class-dialog.ui</file>
    <file>experiment/experiment-page.ui</file>
    <file>experiment/fit-panel.ui</file>
    <file>experiment/groups-pane.ui</file>
    <file>experiment/horse-pane.ui</file>
    <file>experiment/import-dialog.ui</file>
    <file>experiment/import-preview.ui</file>
    <file>experiment/predict-pane.ui</file>
    <file>experiment/style.css</file>
    <file>experiment/throw-bar.ui</file>
    <file>export/handout-dialog.ui</file>
    <file>export/saver.ui</file>
    <file>lesson/lesson-bar.ui</file>
    <file>lesson/question-card.ui</file>
    <file>lesson/style.css</file>
    <file>lesson/words-dialog.ui</file>
    <file>widgets/notice.ui</file>
    <file alias="icons/scalable/actions/pipsum-distribution-symbolic.svg">icons/distribution.svg</file>
    <file alias="icons/scalable/actions/pipsum-algorithm-symbolic.svg">icons/algorithm.svg</file>
    <file alias="icons/scalable/actions/pipsum-experiment-symbolic.svg">icons/experiment.svg</file>
    <file alias="icons/scalable/actions/pipsum-whole-span-symbolic.svg">icons/whole-span.svg</file>
    <file alias="icons/scalable/apps/io.github.pipsum.Pipsum.svg">../../data/icons/hicolor/scalable/apps/io.github.pipsum.Pipsum.svg</file>
  </gresource>
</gresources>
