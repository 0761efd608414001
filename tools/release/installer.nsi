; Installs for one user, with no administrator. installer.py defines the names in capitals.
; The class's data is in $LOCALAPPDATA\fish-classroom, which nothing here touches.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID zlib

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\FishClassroom"
!define APP "Fish Classroom.exe"
!define UNINSTALLER "Uninstall.exe"
!define NAME_uk "Рибчина школа"
!define NAME_ru "Рыбкина школа"
!define NAME_en "Fish Classroom"
!define GUIDE_NAME_uk "Перші кроки для вчителя"
!define GUIDE_NAME_ru "Первые шаги для учителя"
!define GUIDE_NAME_en "First steps for the teacher"

; Exit codes, for silent installs. NSIS itself uses 1 and 2.
!define APP_IS_OPEN 3
!define FOLDER_IS_TAKEN 4
!define WINDOWS_IS_OLD 5
!define CANNOT_WRITE 6
!define UNKNOWN_LANGUAGE 7

Name "$(quotedName)"
Caption "$(quotedName): $(installing)"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Fish Classroom"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Fish Classroom ${VERSION}"
; Or a silent install would pass over a file that it cannot write, and report success.
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Fish Classroom ${VERSION}"
!define MUI_LANGDLL_INFO "Мова · Язык · Language"
!define MUI_WELCOMEPAGE_TITLE "$(name)"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TITLE "$(finished)"
!define MUI_FINISHPAGE_TEXT "$(whereToStart)"
!define MUI_FINISHPAGE_BUTTON "$(done)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${APP}"
!define MUI_FINISHPAGE_RUN_TEXT "$(openApp)"
!define MUI_FINISHPAGE_SHOWREADME "$INSTDIR\$(guide)"
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(openGuide)"
!insertmacro MUI_PAGE_WELCOME
; NSIS's own Ukrainian for these pages has misspellings.
!define MUI_PAGE_HEADER_TEXT "$(folder)"
!define MUI_PAGE_HEADER_SUBTEXT "$(whereTo)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(folderChoice)"
!define MUI_DIRECTORYPAGE_TEXT_DESTINATION "$(folder)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE LeaveFolderPage
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(dataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The first is for a Windows that speaks none of the three.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Ukrainian
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Text id uk ru en
  LangString ${id} ${LANG_UKRAINIAN} "${uk}"
  LangString ${id} ${LANG_RUSSIAN} "${ru}"
  LangString ${id} ${LANG_ENGLISH} "${en}"
!macroend

!insertmacro Text name "${NAME_uk}" "${NAME_ru}" "${NAME_en}"
; For NSIS's own sentences, which cannot decline it.
!insertmacro Text quotedName "«${NAME_uk}»" "«${NAME_ru}»" "${NAME_en}"
!insertmacro Text guide "${GUIDE_uk}" "${GUIDE_ru}" "${GUIDE_en}"
!insertmacro Text guideName "${GUIDE_NAME_uk}" "${GUIDE_NAME_ru}" "${GUIDE_NAME_en}"
!insertmacro Text welcome \
  "Програму буде встановлено для вашого облікового запису. Інтернет і права адміністратора не потрібні.$\n$\nЯкщо ви оновлюєте програму, список класу й успіхи дітей збережуться." \
  "Программа будет установлена для вашей учётной записи. Интернет и права администратора не нужны.$\n$\nЕсли вы обновляете программу, список класса и успехи детей сохранятся." \
  "This installs the app for your account. You need no internet and no admin rights.$\n$\nIf you are updating the app, the class list and the children's progress are kept."
!insertmacro Text folderChoice \
  "Програму буде встановлено в цю теку. Щоб вибрати іншу, натисніть «Огляд». Потім натисніть «Встановити»." \
  "Программа будет установлена в эту папку. Чтобы выбрать другую, нажмите «Обзор». Затем нажмите «Установить»." \
  "The app goes into this folder. To choose another, press Browse. Then press Install."
!insertmacro Text folder "Тека програми" "Папка программы" "The app's folder"
!insertmacro Text whereTo "Куди встановити програму?" "Куда установить программу?" "Where shall the app go?"
!insertmacro Text done "Готово" "Готово" "Finish"
!insertmacro Text installing "встановлення" "установка" "setup"
!insertmacro Text finished "Програму встановлено" "Программа установлена" "The app is installed"
!insertmacro Text whereToStart \
  "Шукайте значок «${NAME_uk}» на робочому столі або в меню «Пуск»." \
  "Ищите значок «${NAME_ru}» на рабочем столе или в меню «Пуск»." \
  "Look for ${NAME_en} on the desktop or in the Start menu."
!insertmacro Text openApp "Відкрити програму" "Открыть программу" "Open the app"
!insertmacro Text openGuide \
  "Відкрити перші кроки для вчителя" "Открыть первые шаги для учителя" "Open the first steps for the teacher"
!insertmacro Text dataStays \
  "Програму буде видалено. Список класу й успіхи дітей залишаться в теці $LOCALAPPDATA\fish-classroom" \
  "Программа будет удалена. Список класса и успехи детей останутся в папке $LOCALAPPDATA\fish-classroom" \
  "The app will be removed. The class list and the children's progress stay in $LOCALAPPDATA\fish-classroom"
!insertmacro Text appIsOpen \
  "Програма зараз відкрита. Закрийте її та спробуйте ще раз." \
  "Программа сейчас открыта. Закройте её и попробуйте ещё раз." \
  "The app is open. Close it and try again."
!insertmacro Text folderIsTaken \
  "У цій теці вже є інші файли. Виберіть нову або порожню теку." \
  "В этой папке уже есть другие файлы. Выберите новую или пустую папку." \
  "This folder holds other files. Choose a new or empty folder."
!insertmacro Text cannotWrite \
  "У цю теку не вдається записати файли. Виберіть іншу." \
  "В эту папку не удаётся записать файлы. Выберите другую." \
  "Nothing can be written to this folder. Choose another."
!insertmacro Text windowsIsOld \
  "Потрібна Windows 10 або новіша." "Нужна Windows 10 или новее." "The app needs Windows 10 or later."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Fish Classroom"
VIAddVersionKey /LANG=0 FileDescription "Fish Classroom setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!macro Refuse code text
  MessageBox MB_OK|MB_ICONEXCLAMATION "${text}" /SD IDOK
  SetErrorLevel ${code}
  Abort
!macroend

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(appIsOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${APP_IS_OPEN}
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForApp folder
  !insertmacro WaitUntilClosed "${folder}\program\pythonw.exe"
  !insertmacro WaitUntilClosed "${folder}\program\python.exe"
!macroend

; Each version's own uninstaller knows that version's files and shortcuts.
!macro RemoveCopy folder
  ${If} ${FileExists} "${folder}\${MARK}"
    !insertmacro WaitForApp "${folder}"
    ; With _?= it runs in place, so it can be waited for but cannot delete itself.
    ExecWait '"${folder}\${UNINSTALLER}" /S _?=${folder}'
    Delete "${folder}\${UNINSTALLER}"
    RMDir "${folder}"
  ${EndIf}
!macroend

; NSIS passes over a /D= that is in quotes or cannot be a folder, and would install somewhere else.
Function CheckAskedFolder
  System::Call "kernel32::GetCommandLineW() w .r0"
  ClearErrors
  ${WordFind} $0 "/D=" "E+1}" $1
  ${IfNot} ${Errors}
    StrLen $2 $INSTDIR
    StrCpy $1 $1 $2
    ${If} $1 != $INSTDIR
      !insertmacro Refuse ${CANNOT_WRITE} "$(cannotWrite)"
    ${EndIf}
  ${EndIf}
FunctionEnd

Function .onInit
  Call CheckAskedFolder
  ReadRegStr $0 HKCU "${KEY}" InstallerLanguage
  ${If} $0 != ""
    StrCpy $LANGUAGE $0
  ${EndIf}
  ${GetParameters} $0
  ${GetOptions} $0 "/LANG=" $1
  ${If} $1 == uk
    StrCpy $LANGUAGE ${LANG_UKRAINIAN}
  ${ElseIf} $1 == ru
    StrCpy $LANGUAGE ${LANG_RUSSIAN}
  ${ElseIf} $1 == en
    StrCpy $LANGUAGE ${LANG_ENGLISH}
  ${ElseIf} $1 != ""
    !insertmacro Refuse ${UNKNOWN_LANGUAGE} "/LANG=uk, /LANG=ru, /LANG=en"
  ${Else}
    !insertmacro MUI_LANGDLL_DISPLAY
  ${EndIf}
FunctionEnd

; The uninstaller deletes these names, so they must be ours. This also keeps us off a stick's folder.
Function CheckFolder
  ${IfNot} ${FileExists} "$INSTDIR\${MARK}"
    ${If} ${FileExists} "$INSTDIR\program"
    ${OrIf} ${FileExists} "$INSTDIR\licences"
    ${OrIf} ${FileExists} "$INSTDIR\${APP}"
      !insertmacro Refuse ${FOLDER_IS_TAKEN} "$(folderIsTaken)"
    ${EndIf}
  ${EndIf}
  ; Tried before the old copy is removed, so that a bad folder costs nothing.
  ClearErrors
  CreateDirectory "$INSTDIR"
  FileOpen $0 "$INSTDIR\${MARK}.probe" w
  ${If} ${Errors}
    !insertmacro Refuse ${CANNOT_WRITE} "$(cannotWrite)"
  ${EndIf}
  FileClose $0
  Delete "$INSTDIR\${MARK}.probe"
FunctionEnd

Function LeaveFolderPage
  Call CheckFolder
FunctionEnd

Section
  ; Not in .onInit, where the chosen language does not yet apply.
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse ${WINDOWS_IS_OLD} "$(windowsIsOld)"
  ${EndIf}
  Call CheckFolder
  ReadRegStr $R0 HKCU "${KEY}" InstallLocation
  ${If} $R0 != ""
    !insertmacro RemoveCopy $R0
  ${EndIf}
  !insertmacro RemoveCopy $INSTDIR

  ; The mark and the uninstaller come first, so that an install that is cut short can be run again.
  SetOutPath "$INSTDIR"
  FileOpen $0 "$INSTDIR\${MARK}" w
  FileClose $0
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  ; In case the old uninstaller was missing.
  RMDir /r "$INSTDIR\program"
  RMDir /r "$INSTDIR\licences"
  ; The stick's READ ME is not true of an installed copy.
  File /r /x "READ ME.txt" "${FOLDER}/*"

  CreateDirectory "$SMPROGRAMS\$(name)"
  CreateShortcut "$SMPROGRAMS\$(name)\$(name).lnk" "$INSTDIR\${APP}"
  CreateShortcut "$SMPROGRAMS\$(name)\$(guideName).lnk" "$INSTDIR\$(guide)"
  CreateShortcut "$DESKTOP\$(name).lnk" "$INSTDIR\${APP}"

  WriteRegStr HKCU "${KEY}" DisplayName "$(name)"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${APP}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" InstallerLanguage $LANGUAGE
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  ; A folder that was refused on the way has left its code behind.
  SetErrorLevel 0
SectionEnd

Function un.onInit
  ReadRegStr $0 HKCU "${KEY}" InstallerLanguage
  ${If} $0 != ""
    StrCpy $LANGUAGE $0
  ${EndIf}
FunctionEnd

!macro RemoveOwn language
  Delete "$INSTDIR\${GUIDE_${language}}"
  Delete "$DESKTOP\${NAME_${language}}.lnk"
  Delete "$SMPROGRAMS\${NAME_${language}}\${NAME_${language}}.lnk"
  Delete "$SMPROGRAMS\${NAME_${language}}\${GUIDE_NAME_${language}}.lnk"
  RMDir "$SMPROGRAMS\${NAME_${language}}"
!macroend

; By name, so that a teacher's own files in the folder stay.
Section Uninstall
  ; A copy of the uninstaller in some other folder must not empty that one.
  ${IfNot} ${FileExists} "$INSTDIR\${MARK}"
    SetErrorLevel ${FOLDER_IS_TAKEN}
    Abort
  ${EndIf}
  !insertmacro WaitForApp $INSTDIR
  Delete "$INSTDIR\${APP}"
  RMDir /r "$INSTDIR\program"
  RMDir /r "$INSTDIR\licences"
  !insertmacro RemoveOwn uk
  !insertmacro RemoveOwn ru
  !insertmacro RemoveOwn en
  DeleteRegKey HKCU "${KEY}"
  ; If an antivirus held a file, the mark stays, and the next install can clear the rest.
  ${IfNot} ${FileExists} "$INSTDIR\program"
  ${AndIfNot} ${FileExists} "$INSTDIR\licences"
  ${AndIfNot} ${FileExists} "$INSTDIR\${APP}"
    Delete "$INSTDIR\${MARK}"
  ${EndIf}
  Delete "$INSTDIR\${UNINSTALLER}"
  SetOutPath "$TEMP"
  RMDir "$INSTDIR"
SectionEnd
