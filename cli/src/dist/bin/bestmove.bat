@echo off
rem Runs bestmove. JAVA_HOME picks the JVM, and JAVA_OPTS adds options such as -Xmx64m.
setlocal
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" %JAVA_OPTS% "-Dbestmove.shortcuts=%~dp0..\lib\shortcuts" -cp "%~dp0..\lib\bestmove.jar" dev.bestmove.cli.Main %*
exit /b %ERRORLEVEL%
