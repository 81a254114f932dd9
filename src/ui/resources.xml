<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pipsum/Pipsum">
    <file>style.css</file>
    <file>die-editor.ui</file>
    <file>help-window.ui</file>
    <file>menus.ui</file>
    <file>notice.ui</file>
    <file>roll-bar.ui</file>
    <file>saver.ui</file>
    <file>story.ui</file>
    <file>window.ui</file>
    <file alias="icons/scalable/actions/pipsum-distribution-symbolic.svg">icons/distribution.svg</file>
    <file alias="icons/scalable/actions/pipsum-algorithm-symbolic.svg">icons/algorithm.svg</file>
    <file alias="icons/scalable/actions/pipsum-experiment-symbolic.svg">icons/experiment.svg</file>
    <file alias="icons/scalable/actions/pipsum-whole-span-symbolic.svg">icons/whole-span.svg</file>
    <file alias="icons/scalable/apps/io.github.pipsum.Pipsum.svg">../../data/icons/hicolor/scalable/apps/io.github.pipsum.Pipsum.svg</file>
  </gresource>
</gresources>
