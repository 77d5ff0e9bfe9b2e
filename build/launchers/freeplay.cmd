@echo off
rem The freeplay command of the installed app. It runs on the app's own binary, so it needs no Node.
setlocal
set "FREEPLAY_HOME=%~dp0..\.."
rem The installer puts a copy of this file in a folder on PATH.
if not exist "%FREEPLAY_HOME%\resources\app.asar" set "FREEPLAY_HOME=%LOCALAPPDATA%\Programs\freeplay"
set ELECTRON_RUN_AS_NODE=1
rem A windowed program whose output is redirected loses its errors and Ctrl+C, so a console copy is made once.
set "FREEPLAY_NODE=%FREEPLAY_HOME%\Freeplay-console.exe"
if not exist "%FREEPLAY_NODE%" "%FREEPLAY_HOME%\Freeplay.exe" "%FREEPLAY_HOME%\resources\bin\console-copy.mjs" "%FREEPLAY_HOME%\Freeplay.exe" "%FREEPLAY_NODE%"
if not exist "%FREEPLAY_NODE%" set "FREEPLAY_NODE=%FREEPLAY_HOME%\Freeplay.exe"
"%FREEPLAY_NODE%" "%FREEPLAY_HOME%\resources\app.asar\dist\cli.js" %*
exit /b %ERRORLEVEL%
