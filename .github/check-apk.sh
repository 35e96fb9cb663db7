#!/usr/bin/env bash
# Checks a release APK: it asks for no network, and shows its board in the running emulator.
set -euo pipefail

apk=$1
app=org.dotsandboxes.game

adb install -r "$apk"
details=$(adb shell dumpsys package "$app")
if [[ $details == *android.permission.INTERNET* ]]; then
  echo "The APK asks for the network." >&2
  exit 1
fi

adb shell am start -W -n "$app/.MainActivity"
for _ in {1..30}; do
  # The board's lines are buttons, so they are among the names that a screen reader is given.
  screen=$(adb exec-out uiautomator dump /dev/tty || true)
  if [[ $screen == *"Horizontal line"* && $screen == *"Vertical line"* ]]; then
    echo "The board is on screen."
    exit 0
  fi
  sleep 2
done

echo "The board did not appear. The screen held: $screen" >&2
adb logcat -d -t 300 >&2
exit 1
