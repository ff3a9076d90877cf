<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/bridge-crossing/sounds">
    <file>break.wav</file>
    <file>down.wav</file>
    <file>fanfare.wav</file>
    <file>flawless.wav</file>
    <file>up.wav</file>
  </gresource>
</gresources>
