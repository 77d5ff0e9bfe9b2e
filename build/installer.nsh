; WindowsApps is on every user's PATH, so the freeplay command works without an edit to PATH.
!macro customInstall
  CreateDirectory "$LOCALAPPDATA\Microsoft\WindowsApps"
  CopyFiles /SILENT "$INSTDIR\resources\bin\freeplay.cmd" "$LOCALAPPDATA\Microsoft\WindowsApps"
!macroend

!macro customUnInstall
  Delete "$LOCALAPPDATA\Microsoft\WindowsApps\freeplay.cmd"
!macroend
