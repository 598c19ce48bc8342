@echo off
rem Starts statespace from an unpacked archive.
rem JAVA_HOME chooses the JDK, and STATESPACE_JAVA_OPTS adds JVM flags.
setlocal
set "STATESPACE_LIB=%~dp0..\lib"
set "STATESPACE_JAVA=java"
if defined JAVA_HOME set "STATESPACE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
rem A JVM refuses two collectors, so ours gives way to one that the user's flags name.
set "STATESPACE_GC="
set | findstr /r /i "JAVA_.*OPT.*=.*+UseG1GC JAVA_.*OPT.*=.*+UseParallelGC JAVA_.*OPT.*=.*+UseZGC JAVA_.*OPT.*=.*+UseShenandoahGC" >nul && set "STATESPACE_GC=-XX:-UseSerialGC"
"%STATESPACE_JAVA%" "-XX:Flags=%STATESPACE_LIB%\jvm.flags" "@%STATESPACE_LIB%\jvm.options" "-Dstatespace.index=%STATESPACE_LIB%\index" %STATESPACE_GC% %STATESPACE_JAVA_OPTS% -cp "%STATESPACE_LIB%\statespace-cli.jar" dev.statespace.cli.Main %*
exit /b %ERRORLEVEL%
