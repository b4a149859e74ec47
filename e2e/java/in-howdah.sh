# Sourced by a real bash. `in_howdah COMMAND...` runs one command in a lab that has a copy of $HOME, and copies the
# lab's files back. $HOWDAH is the path of howdah.js.
in_howdah() {
  local scratch status
  scratch=$(mktemp -d)
  printf '%q ' cd "/home/hadoop${PWD#"$HOME"}" > "$scratch/script.sh"
  { echo; printf '%q ' "$@"; } >> "$scratch/script.sh"
  node "$HOWDAH" run "$scratch/script.sh" --home "$HOME" --out "$scratch/home"
  status=$?
  cp -r "$scratch/home/." "$HOME"
  rm -r "$scratch"
  return $status
}

# These runs are short, so the JDK's tools start faster without the optimising JIT.
javac() { command javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "$@"; }
