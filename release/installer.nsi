; The Windows installer, for one user and with no administrator.
; installer.py writes contents.nsh, which names the version and every file.
Unicode true
RequestExecutionLevel user
ManifestDPIAware true

!include contents.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\TextNext"
!define AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"
!define WINDOW_ENTRY "$SMPROGRAMS\TextNext.lnk"
!define FLOAT_ENTRY "$SMPROGRAMS\TextNext floating keyboard.lnk"
; Exit codes, for silent runs. NSIS itself uses 1 and 2.
!define STILL_RUNNING 3
!define CANNOT_INSTALL 4

Name TextNext
OutFile "${INSTALLER}"
BrandingText "TextNext ${VERSION}"
; Not $LOCALAPPDATA\TextNext, which holds the user's words.
InstallDir "$LOCALAPPDATA\Programs\TextNext"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
AllowSkipFiles off

!define MUI_ICON textnext.ico
!define MUI_UNICON textnext.ico
!define MUI_WELCOMEPAGE_TEXT "This installs TextNext ${VERSION} for you alone, in$\n$INSTDIR$\n$\n\
  It needs no administrator. If you have TextNext already, your words, settings and drafts stay."
!define MUI_FINISHPAGE_RUN "$INSTDIR\textnext.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Your words, settings and drafts stay. To remove those too, \
  first use Erase everything in TextNext."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Refuse message
  MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
  SetErrorLevel ${CANNOT_INSTALL}
  Quit
!macroend

; A running program cannot be opened for writing. It is never ended: it may be someone's keyboard.
!macro WaitForProgram path
  ${DoWhile} ${FileExists} "${path}"
    ClearErrors
    FileOpen $0 "${path}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "TextNext is still running. \
      Close its windows and its floating keyboard, then choose Retry.$\n$\n\
      Nothing has been changed. In use: ${path}" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${STILL_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilClosed folder
  !insertmacro WaitForProgram "${folder}\textnext.exe"
  !insertmacro WaitForProgram "${folder}\textnext-cli.exe"
  !insertmacro WaitForProgram "${folder}\textnext-build.exe"
  !insertmacro WaitForProgram "${folder}\textnext-voice.exe"
!macroend

; Sets `answer` to 1 if it is this folder's TextNext that starts at login, and not another copy.
!macro StartsAtLogin answer folder
  ReadRegStr $0 HKCU "${AT_LOGIN}" TextNext
  StrCpy $1 $0 1
  ${IfThen} $1 == '"' ${|} StrCpy $0 $0 "" 1 ${|}
  StrLen $1 "${folder}\textnext.exe"
  StrCpy $0 $0 $1
  StrCpy ${answer} 0
  ${IfThen} $0 == "${folder}\textnext.exe" ${|} StrCpy ${answer} 1 ${|}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    !insertmacro Refuse "TextNext needs 64-bit Windows 10 or newer."
  ${EndIf}
FunctionEnd

; Only its own uninstaller knows the files of an earlier version.
Function RemoveEarlier
  ReadRegStr $R0 HKCU "${LISTING}" InstallLocation
  ${If} $R0 == ""
  ${OrIfNot} ${FileExists} "$R0\uninstall.exe"
    Return
  ${EndIf}
  !insertmacro WaitUntilClosed $R0
  !insertmacro StartsAtLogin $R1 $R0
  ; With _?= it can be waited for, but cannot delete itself.
  ClearErrors
  ExecWait '"$R0\uninstall.exe" /S _?=$R0' $0
  ${If} ${Errors}
  ${OrIf} $0 != 0
    !insertmacro Refuse "The earlier TextNext in $R0 could not be removed. Restart Windows, and try again."
  ${EndIf}
  Delete "$R0\uninstall.exe"
  RMDir $R0
  ${If} $R1 == 1
    WriteRegStr HKCU "${AT_LOGIN}" TextNext '"$INSTDIR\textnext.exe" --float'
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed $INSTDIR
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    !insertmacro Refuse "TextNext cannot be installed: $INSTDIR cannot be written."
  ${EndIf}
  Delete $0
  Call RemoveEarlier

  ; These come first, so that an installation that is cut short can be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName TextNext
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\textnext.exe"
  WriteRegStr HKCU "${LISTING}" Publisher TextNext
  WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1

  File /r "${PROGRAMS}\*"

  ; The entries start there, so that no letter is saved among the program's files.
  SetOutPath $PROFILE
  CreateShortcut "${WINDOW_ENTRY}" "$INSTDIR\textnext.exe"
  CreateShortcut "${FLOAT_ENTRY}" "$INSTDIR\textnext.exe" --float
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  !insertmacro StartsAtLogin $R1 $INSTDIR
  ${If} $R1 == 1
    DeleteRegValue HKCU "${AT_LOGIN}" TextNext
  ${EndIf}
  ReadRegStr $0 HKCU "${LISTING}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "${WINDOW_ENTRY}"
    Delete "${FLOAT_ENTRY}"
    DeleteRegKey HKCU "${LISTING}"
  ${EndIf}
  ; By name, and folders only when empty: whatever else is here is the user's.
  !insertmacro DeleteContents
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
SectionEnd
