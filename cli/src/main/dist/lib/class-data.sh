# Makes the class-data archive from which the JVM starts quickly. The launcher reads this in a
# subshell, and does without the archive if anything here fails. Descriptor 3 is the user's
# standard error.

# The archive serves later runs too, whose collector and agents may differ from this one's.
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS

work=$archive.$$
mkdir -p "$work" || exit
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
[ -t 3 ] && echo "statespace: preparing a quick start for later runs; this happens once" >&3

# Archives of earlier builds and JVMs are of no more use.
find "$archives" -name '*.jsa*' -prune -mtime +30 -exec rm -rf {} +

STATESPACE_CACHE=$work "$java" "@$lib/jvm.options" -XX:TieredStopAtLevel=1 \
  "-Dstatespace.index=$lib/index" \
  -XX:DumpLoadedClassList="$work/classes" -cp "$class_path" dev.statespace.cli.internal.Rehearsal "$work" &&
  "$java" "-XX:Flags=$lib/jvm.flags" "@$lib/jvm.options" -Xshare:dump \
    -XX:SharedClassListFile="$work/classes" \
    -XX:SharedArchiveFile="$work/archive" -cp "$class_path" ||
  # An empty archive says that this JVM cannot make one, and saves trying on every run.
  { rm -f "$work/archive" && : >"$work/archive"; }

mv -f "$work/archive" "$archive"
