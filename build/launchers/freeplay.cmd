@echo off
rem The freeplay command of the installed app. It runs on the app's own binary, so it needs no Node.
setlocal
set "FREEPLAY_HOME=%~dp0..\.."
rem The installer puts a copy of this file in a folder on PATH.
if not exist "%FREEPLAY_HOME%\resources\app.asar" set "FREEPLAY_HOME=%LOCALAPPDATA%\Programs\freeplay"
set ELECTRON_RUN_AS_NODE=1
"%FREEPLAY_HOME%\Freeplay.exe" "%FREEPLAY_HOME%\resources\app.asar\dist\cli.js" %*
exit /b %ERRORLEVEL%
